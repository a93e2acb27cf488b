package acies.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acies.app.browser.Screen.Spot;
import com.microsoft.playwright.Browser;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class HandlingBrowserTest extends Browsing {
    private Screen atFirstMove(Browser.NewPageOptions options, int seat) {
        Screen screen = open(options).start("marathon", seat);
        new Commander(screen).playUntil(() -> screen.isAsked("Moves"));
        screen.press("f");
        return screen;
    }

    @Test
    void keysAloneMoveAUnitAndEndThePhase() {
        Screen screen = atFirstMove(desktop(), 0);
        screen.press("n");
        Spot unit = screen.spots(".piece.selected").get(0);

        screen.press("ArrowUp", "ArrowUp");
        assertThat(screen.find(".caption")).containsText("2");
        screen.press("Enter");
        assertThat(screen.piece(unit.id()).y()).isLessThan(unit.y());

        String before = screen.number();
        for (int tabs = 0; tabs < 30 && !screen.has(".offer.primary:focus"); tabs++) {
            screen.press("Tab");
        }
        screen.press("Enter");
        assertThat(screen.number()).isNotEqualTo(before);
    }

    @Test
    void aBoxOfUnitsMovesInOneDragAndComesBackInOneUndo() {
        Screen screen = atFirstMove(desktop(), 0);
        List<Spot> before = screen.spots(".piece.own");
        screen.page().keyboard().down("Shift");
        screen.drag(new Spot("", 70, 100), new Spot("", 1080, 890));
        screen.page().keyboard().up("Shift");

        screen.drag(before.get(0), before.get(0).moved(0, -30));
        assertThat(screen.spots(".piece.own")).doesNotContainAnyElementsOf(before);

        screen.press("z");
        assertThat(screen.spots(".piece.own")).isEqualTo(before);
    }

    @Test
    void aKnobWheelsAndEscapeLetsGo() {
        Screen screen = atFirstMove(desktop(), 0);
        screen.press("n");
        Spot knob = screen.spots(".knob").get(0);

        screen.carry(knob, knob.moved(5, -30));
        assertThat(screen.find(".caption")).containsText(Pattern.compile("wheel", Pattern.CASE_INSENSITIVE));
        screen.press("Escape");
        screen.drop();
        assertThat(screen.button("Undo")).isDisabled();
    }

    @Test
    void aMoveThatTheRulesForbidGivesTheReasonAndChangesNothing() {
        Screen screen = open(desktop()).start("mons-graupius", 0);
        String before = screen.number();
        Spot unit = screen.spots(Commander.READY).get(0);

        screen.drag(unit, unit.moved(0, -60));

        assertThat(screen.find(".caption .refusal")).isVisible();
        assertThat(screen.number()).isEqualTo(before);
    }

    @Test
    void aClickPicksOneTankOutOfItsDivision() {
        Screen screen = open(desktop()).start("ridge", 0);
        Spot tank = screen.spots(Commander.READY).get(0);
        Spot next = screen.spots(Commander.READY).get(1);
        screen.click(tank);
        assertThat(screen.find(".piece.selected").count()).isGreaterThan(1);

        screen.click(tank);
        screen.drag(tank, tank.moved(0, -30));

        assertThat(screen.piece(tank.id()).y()).isLessThan(tank.y());
        assertThat(screen.piece(next.id())).isEqualTo(next);
    }

    @Test
    void sideBHasItsOwnEdgeAtTheBottomOfATablet() {
        Screen screen = atFirstMove(desktop().setViewportSize(820, 1180).setHasTouch(true), 1);
        Spot own = screen.spots(Commander.READY).get(0);
        assertThat(own.y()).isGreaterThan(screen.spots(".piece.enemy").get(0).y());

        screen.page().touchscreen().tap(own.x(), own.y());
        assertThat(screen.find(".piece.selected[data-piece='" + own.id() + "']"))
                .isAttached();
        assertThat(screen.find(".offer.primary")).isInViewport();
    }

    @Test
    void theGroundPansAndTheTapeMeasuresTheTable() {
        Screen screen = atFirstMove(desktop(), 0);
        screen.press("0");
        Spot unit = screen.spots(".piece").get(0);
        Spot margin = new Spot("", 500, 75);
        screen.drag(margin, margin.moved(0, 40));
        assertThat(screen.piece(unit.id()).y()).isCloseTo(unit.y() + 40, within(1.0));

        var table = screen.find(".layer.ground").boundingBox();
        double inches = Double.parseDouble(screen.find(".layer.ground").getAttribute("width")) / 25.4;
        Spot middle = new Spot("", table.x + table.width / 2, table.y + table.height / 2);
        screen.press("t");
        screen.drag(middle, middle.moved(12 * table.width / inches, 0));
        assertThat(screen.find(".tape text")).hasText(Pattern.compile("(11\\.9|12\\.[01]) in"));
    }

    @Test
    void twoPlayersHandOverTheScreen() {
        Screen screen = open(desktop()).start("marathon", 2);
        String first = screen.find(".hand-over h2").textContent();
        screen.click(screen.button("I am ready"));

        new Commander(screen).playUntil(() -> screen.has(".hand-over"));

        assertThat(screen.find(".hand-over h2")).not().hasText(first);
    }

    @Test
    void aBattleIsConcededAndDeleted() {
        Screen screen = open(desktop()).start("marathon", 0);
        String link = screen.page().url().replaceAll(".*#", "#");

        screen.menu("Concede");
        screen.click(screen.find("dialog .primary"));
        assertThat(screen.find("dialog.verdict h2")).hasText("Defeat");

        screen.find("dialog .primary").click();
        screen.find(".saved:has([href='" + link + "']) button").click();
        screen.find("dialog .primary").click();
        assertThat(screen.find("[href='" + link + "']")).hasCount(0);
    }
}
