package acies.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class AccessBrowserTest extends Browsing {
    private static final Path AXE = Path.of("../web/node_modules/axe-core/axe.min.js");
    private static final String VIOLATIONS = """
            async () => (await axe.run({ resultTypes: ['violations'] })).violations
              .flatMap(fault => fault.nodes.map(node => `${fault.id}: ${node.html} ${node.failureSummary}`))""";

    @Test
    void axeFindsNoFaultOnAnyScreenInEitherTheme() throws IOException {
        Screen screen = open(desktop());
        screen.page().evaluate(Files.readString(AXE) + ";null");
        screen.find(".battle").first().waitFor();
        check(screen);
        screen.find("[data-scenario=lechaeum]").click();
        check(screen);
        screen.page().keyboard().press("Escape");

        screen.start("lechaeum", 0);
        screen.press("n");
        screen.find(".roll summary").first().click();
        check(screen);
        screen.click(screen.find(".offer").first());
        screen.tab("Armies");
        check(screen);
        screen.button("Light or dark").click();
        screen.tab("Chat");
        check(screen);
        screen.tab("Log");
        for (Runnable opening : List.<Runnable>of(
                () -> screen.find(".log .cited").first().click(),
                () -> screen.button("Invite").click(),
                () -> screen.button("How to play").click(),
                () -> screen.menu("Dice"),
                () -> screen.menu("Standing"))) {
            opening.run();
            screen.find("dialog[open]:not(.menu)").waitFor();
            check(screen);
            screen.press("Escape");
        }
        screen.menu("Replay");
        screen.find(".timeline").waitFor();
        check(screen);
    }

    private static void check(Screen screen) {
        assertThat((List<?>) screen.page().evaluate(VIOLATIONS)).isEmpty();
    }

    @Test
    void keysAlonePlayWholeTurnsAndAScreenReaderIsToldOfThem() {
        Screen screen = open(desktop());
        screen.find(".battle").first().waitFor();
        tabTo(screen, "[data-scenario=marathon]");
        screen.page().keyboard().press("Enter");
        screen.page().getByText("More choices").waitFor();
        tabTo(screen, ".players summary");
        screen.page().keyboard().press("Enter");
        tabTo(screen, ".players [inputmode=numeric]");
        screen.page().keyboard().type("1");
        screen.press("Enter");
        while (!screen.isAsked("Moves")) {
            answer(screen);
        }

        screen.press("n");
        assertThat(screen.find(".announcer[aria-live]"))
                .containsText(Pattern.compile("Plataeans.*Nearest enemy.*o'clock"));
        screen.press("e");
        assertThat(screen.find(".caption[role=status]")).containsText("wheel 15° right");
        screen.press("Escape", "a", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
        assertThat(screen.find("[role=log]")).containsText("Men of Oineis move 3 in");

        while (!screen.isAsked("Charges")) {
            answer(screen);
        }
        screen.press("n");
        tabTo(screen, ".offer[data-aim=attack]");
        screen.press("Enter");
        assertThat(screen.find(".odds .primary:focus")).hasAccessibleDescription(Pattern.compile("\\d%"));
        screen.press("Enter");
        int rolls = screen.find(".roll").count();
        answer(screen);
        assertThat(screen.find(".roll").count()).isGreaterThan(rolls);
    }

    private static void answer(Screen screen) {
        // Any of the table's keys takes the focus back to it.
        screen.press("f");
        tabTo(screen, screen.has(".offer.primary") ? ".offer.primary" : ".offer");
        screen.press("Enter");
    }

    private static void tabTo(Screen screen, String control) {
        for (int tabs = 0; !screen.has(control + ":focus"); tabs++) {
            assertThat(tabs).as("presses of Tab to reach %s", control).isLessThan(60);
            screen.page().keyboard().press("Tab");
        }
    }

    @Test
    void theFirstBattleTeachesEachControlAsItIsUsed() {
        Screen screen = open(desktop());
        screen.click(screen.button("Learn to play"));
        while (!screen.isAsked("Moves")) {
            screen.pass();
        }
        Locator lesson = screen.find(".lesson b");
        assertThat(lesson).hasText("Look around");
        screen.press("n");
        assertThat(lesson).hasText("Move");
        screen.press("ArrowUp", "Enter");
        assertThat(lesson).hasText("Wheel");
        screen.press("n", "q", "Enter");
        assertThat(lesson).hasText("Move a line");
        screen.button("Stop lessons").click();
        screen.page().reload();
        screen.settle();
        assertThat(lesson).hasCount(0);
    }
}
