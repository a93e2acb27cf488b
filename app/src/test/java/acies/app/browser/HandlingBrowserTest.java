package acies.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acies.app.browser.Screen.Spot;
import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
    void aBoxOfUnitsMovesInOneDragAndComesBackInOneUndo() {
        Screen screen = atFirstMove(desktop(), 0);
        List<Spot> before = screen.spots(".piece.own");
        screen.page().keyboard().down("Shift");
        screen.drag(new Spot("", 70, 100), new Spot("", 1080, 820));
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
    void aGroupOfBasesAdvancesOrWheelsInOneGesture() {
        Screen screen = open(desktop()).start("mons-graupius", 0, "hold");
        while (!screen.isAsked("Move")) {
            // A wheel is paid for with the points that are not bid.
            screen.find(".amount input").all().forEach(bid -> bid.press("Home"));
            screen.pass();
        }
        screen.press("f", "n");
        List<Spot> line = screen.spots(".piece.selected");
        assertThat(line).hasSize(5);

        screen.drag(line.get(2), line.get(2).moved(0, -30));
        double front = screen.piece(line.get(2).id()).y();
        assertThat(front).isLessThan(line.get(2).y() - 25);
        assertThat(line)
                .allSatisfy(base -> assertThat(screen.piece(base.id()).y()).isCloseTo(front, within(0.5)));

        screen.press("z", "Escape", "n");
        Spot knob = screen.spots(".knob").get(0);
        screen.drag(knob, knob.moved(0, -40));
        List<Spot> wheeled = line.stream()
                .map(base -> screen.piece(base.id()))
                .sorted(Comparator.comparingDouble(Spot::x))
                .toList();
        assertThat(wheeled).map(Spot::y).isSorted().doesNotHaveDuplicates();
        assertThat(wheeled.get(0).distance(wheeled.get(4)))
                .isCloseTo(line.get(0).distance(line.get(4)), within(1.0));
    }

    @Test
    void oneOrderSendsOutAllTheLightTroops() {
        Screen screen = open(desktop()).start("lechaeum", 0);
        while (!screen.isAsked("Dash")) {
            screen.pass();
        }
        int units = screen.spots(Commander.READY).size();
        screen.click(screen.button("Send out all light troops"));
        screen.click(screen.button("Give the order"));
        assertThat(screen.find(".entry.side-a .roll:has-text('Fire')").count())
                .isEqualTo(units)
                .isGreaterThan(1);
    }

    @Test
    void aDivisionsSheetHasItsHitsCrossedOff() {
        Screen screen = open(desktop()).start("ridge", 0, "rush");
        screen.tab("Armies");
        assertThat(screen.find(".armies .sheet")).hasCount(14);
        while (!screen.has(".sheet s")) {
            screen.pass();
        }
        String box = screen.find(".armies .sheet:has(s)")
                .first()
                .locator("b")
                .first()
                .textContent();
        assertThat(screen.find("[role=log]")).containsText("down to Survivability " + box);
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

        CDPSession fingers = screen.page().context().newCDPSession(screen.page());
        touch(fingers, List.of(own), List.of(own.moved(0, -30)));
        screen.settle();
        assertThat(screen.piece(own.id()).y()).isCloseTo(own.y() - 30, within(2.0));

        double width = screen.find(".layer.ground").boundingBox().width;
        Spot gap = new Spot("", 400, 450);
        touch(fingers, List.of(gap, gap.moved(60, 0)), List.of(gap.moved(-30, 0), gap.moved(90, 0)));
        assertThat(screen.find(".layer.ground").boundingBox().width).isCloseTo(2 * width, within(width / 10));
    }

    /** Playwright itself can only tap. */
    private static void touch(CDPSession fingers, List<Spot> from, List<Spot> to) {
        List.of(Map.entry("touchStart", from), Map.entry("touchMove", to), Map.entry("touchEnd", List.<Spot>of()))
                .forEach(step -> {
                    List<Map<String, Double>> points = step.getValue().stream()
                            .map(at -> Map.of("x", at.x(), "y", at.y()))
                            .toList();
                    fingers.send(
                            "Input.dispatchTouchEvent",
                            new Gson()
                                    .toJsonTree(Map.of("type", step.getKey(), "touchPoints", points))
                                    .getAsJsonObject());
                });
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
