package acies.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import acies.app.browser.Screen.Spot;
import com.microsoft.playwright.Locator;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BattlesBrowserTest extends Browsing {
    private static final Pattern VERDICT = Pattern.compile("Victory|Defeat|A drawn battle");

    @Test
    void aNewcomerFightsMarathonAgainstDrill() {
        Screen screen = open(desktop()).start("marathon", 0);
        Commander commander = new Commander(screen);
        assertThat(screen.find(".army.side-b")).containsText("drill");
        commander.playUntil(() -> screen.isAsked("Moves"));

        Spot unit = screen.spots(Commander.READY).get(0);
        screen.carry(unit, unit.moved(0, -40));
        assertThat(screen.find(".ghost:not(.refused) .ghost-edge").first()).isAttached();
        screen.drop();
        assertThat(screen.piece(unit.id()).y()).isLessThan(unit.y() - 30);
        screen.click(screen.button("Undo"));
        assertThat(screen.piece(unit.id())).isEqualTo(unit);

        commander.playUntil(() -> screen.has(Commander.ODDS));
        assertThat(screen.find(".odds .chart li").first()).containsText(Pattern.compile("\\d%"));
        int rolls = screen.find(".roll").count();
        screen.click(screen.button("Give the order"));
        commander.playUntil(() -> screen.find(".roll").count() > rolls);

        Locator roll = screen.find(".roll").last();
        roll.locator("summary").click();
        assertThat(roll.locator(".tally .die").first()).isVisible();
        assertThat(roll.locator(".tally .origin").first()).hasText(Pattern.compile("printed|inferred|ours"));

        leaveAndResume(screen);
        commander.playToTheEnd();
        assertThat(screen.find("dialog.verdict h2")).hasText(VERDICT);
    }

    private static void leaveAndResume(Screen screen) {
        screen.press("f");
        List<Spot> pieces = screen.spots(".piece");
        List<String> log = screen.find(".entry").allTextContents();
        screen.find(".banner > a").click();
        screen.page().reload();
        screen.click(screen.find(".saved a").first());
        assertThat(screen.spots(".piece")).isEqualTo(pieces);
        assertThat(screen.find(".entry")).hasCount(log.size());
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"mons-graupius", "lechaeum", "ridge", "telamon"})
    void theSameGesturesFightEveryRuleset(String scenario) {
        Screen screen = open(desktop().setDeviceScaleFactor(0.5)).start(scenario, 0);
        Commander commander = new Commander(screen);

        commander.playToTheEnd();

        assertThat(screen.find("dialog.verdict h2")).hasText(VERDICT);
        assertThat(commander.drags()).isPositive();
    }
}
