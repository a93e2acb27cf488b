package acies.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UmpireBrowserTest extends Browsing {
    private static final int MOST_TAPS = 6;
    private static final int TURNS = 3;

    @ParameterizedTest(name = "umpire-{0}")
    @CsvSource({
        "spqr, pharsalus, melee",
        "hoplite, marathon, melee",
        "hosts, zama, melee",
        "simon-ancients, lechaeum, melee",
        "simon-tanks, ridge, fire"
    })
    void aPhoneUmpiresSeveralTurnsAndACombatTakesSixTaps(String ruleset, String scenario, String combat) {
        Phone phone = new Phone(open(Phone.size())).start(ruleset, scenario, "");
        phone.tap("Begin");
        int combats = 0;
        for (phone.answerAll();
                !phone.find(".umpire > header").innerText().contains("Turn " + (TURNS + 1));
                phone.answerAll()) {
            if (phone.has("[data-action=bid]")) {
                bid(phone, 1);
                continue;
            }
            if (phone.has("[data-action=" + combat + "]")
                    && combats < TURNS
                    && phone.find(".umpire > header").innerText().contains("Turn " + (combats + 1))) {
                fight(phone, combat, combats++ == 0 ? ruleset : null);
            }
            phone.tap("Next phase");
        }
        Assertions.assertThat(combats).isEqualTo(TURNS);
        Assertions.assertThat(phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
        phone.tap("Rosters");
        assertThat(phone.find("[data-row]").first()).isVisible();
    }

    /** Opens it, picks both sides, ticks one thing, sees the odds, gives the dice and resolves it. */
    private static void fight(Phone phone, String combat, String name) {
        phone.taps();
        phone.tap(phone.find("[data-action=" + combat + "]").first());
        while (!phone.has(".chart")) {
            Locator picker = phone.find(".picker").last();
            phone.tap(picker.locator(picker.locator("button.unit").count() > 0 ? "button.unit" : "[data-piece]")
                    .first());
        }
        phone.tap(phone.find(".slip > .blanks:has(legend) .tick").last());
        assertThat(phone.find(".chart figcaption").first()).containsText("exact");
        phone.rollDice();
        if (name != null) {
            phone.shot(name + "-combat");
        }
        phone.tap("Resolve");
        Assertions.assertThat(phone.taps()).as("taps").isLessThanOrEqualTo(MOST_TAPS);
        assertThat(phone.find(".tale summary strong").first()).not().isEmpty();
        phone.answerAll();
        if (name != null) {
            phone.shot(name + "-result");
        }
    }

    private static void bid(Phone phone, int points) {
        phone.tap(phone.find("[data-action=bid]").first());
        phone.find("input[type=password]").fill(Integer.toString(points));
        phone.tap("Confirm");
    }

    private static Phone tempo(Phone phone) {
        phone.start("spqr", "pharsalus", "");
        phone.page.getByLabel("Your base width").fill("40");
        phone.tap("Begin");
        phone.tap("Next phase");
        phone.tap("Next phase");
        phone.answerAll();
        return phone;
    }

    @Test
    void aSecondPhoneJoinsBidsInSecretAndKeepsItsSeat() {
        Phone umpire = tempo(new Phone(open(Phone.size())));
        umpire.tap("More");
        umpire.tap(umpire.find("[aria-label=More] .chips button").nth(2));
        String link = umpire.find(".share-link input").inputValue();
        umpire.tap("Play");
        Phone player = new Phone(open(Phone.size()));
        // The browser takes this name to the loopback address, but the server does not know it as its own: so it is a
        // guest.
        player.page.navigate(link.replace("127.0.0.1", "phone.localhost"));
        assertThat(player.find("[data-action=bid]")).hasCount(1);
        bid(player, 3);
        assertThat(umpire.find(".latest")).containsText("the bid is in");
        assertThat(umpire.find(".latest")).not().containsText("3");
        player.page.reload();
        assertThat(player.find("[role=status]")).hasText("Waiting for the other side.");
        bid(umpire, 2);
        assertThat(player.find(".latest")).containsText("the bid was 3 TP");

        int number = Integer.parseInt(umpire.find(".umpire").getAttribute("data-number"));
        umpire.page.clock().fastForward(1000);
        umpire.button("Next phase").dblclick();
        assertThat(player.find(".umpire")).hasAttribute("data-number", Integer.toString(number + 1));
        umpire.settle();
        assertThat(umpire.find(".umpire")).hasAttribute("data-number", Integer.toString(number + 1));
    }

    @Test
    void aBadDieLosesNothingAMistakeIsCorrectedAndTheSurvivorsMarchOn() {
        Phone phone = tempo(new Phone(open(Phone.size())));
        bid(phone, 1);
        bid(phone, 0);
        while (!phone.has("[data-action=melee]")) {
            phone.tap("Next phase");
        }
        phone.tap("New combat");
        phone.tap(phone.find("[data-key=a] [data-piece]").first());
        phone.tap(phone.find("[data-key=b] [data-piece]").first());
        phone.page.context().setOffline(true);
        phone.tap("Charged");
        assertThat(phone.find(".slip > [role=alert]")).containsText("does not answer");
        phone.page.context().setOffline(false);
        phone.page.getByLabel("Die 1,").fill("7");
        phone.page.getByLabel("Die 2,").fill("3");
        phone.tap("Resolve");
        assertThat(phone.page.getByLabel("Die 1,")).hasAttribute("aria-invalid", "true");
        assertThat(phone.find(".tray [role=alert]")).hasText("A d6 shows 1 to 6.");
        assertThat(phone.page.getByLabel("Die 2,")).hasValue("3");
        assertThat(phone.button("Charged")).hasAttribute("aria-pressed", "true");
        phone.tap(phone.page.getByLabel("Die 1,"));
        phone.tap(phone.find(".keypad").getByText("4"));
        phone.tap("Resolve");
        assertThat(phone.find(".instruction")).containsText("recoil 20 mm");
        phone.tap("Follows up");
        assertThat(phone.find(".instruction").last()).containsText("follow up 20 mm");
        phone.tap("Next phase");

        phone.tap("Log");
        Locator combat = phone.find("article:has(.instruction)");
        phone.tap(combat.getByText("Correct"));
        phone.tap(combat.locator(".chips button").first());
        assertThat(phone.page.getByLabel("Die 1,")).hasValue("4");
        phone.page.getByLabel("Die 1,").fill("6");
        phone.page.getByLabel("Die 2,").fill("1");
        phone.tap("Resolve");
        assertThat(phone.find("[aria-label=Correction]")).containsText("must rout");
        phone.tap("Log");
        assertThat(phone.find(".notice")).hasText("Corrected in turn 1: dice: 4,3 to 6,1.");
        assertThat(phone.find("article").first()).containsText("On to");
        phone.shot("log");

        phone.tap("More");
        phone.tap("End the battle");
        phone.tap("Confirm");
        phone.tap(phone.button("Save as an army").last());
        assertThat(phone.find("[role=status]").last()).containsText("Saved");
        phone.shot("end");
        phone.start("spqr", "", "b");
        phone.menu("First army")
                .selectOption(phone.find("option[value^='own:']").first().getAttribute("value"));
        phone.shot("lobby");
        phone.tap("Begin");
        assertThat(phone.find(".umpire > header")).containsText("Before the battle");
    }

    @Test
    void theCalculatorGivesOddsAndAResultWithNoGame() {
        Phone phone = new Phone(open(Phone.size())).go("#/umpire/calculator");
        phone.menu("Rules").selectOption("simon-tanks");
        assertThat(phone.find(".slip")).containsText("Combat factor");
        phone.find(".count input").nth(0).fill("30");
        phone.find(".count input").nth(1).fill("12");
        assertThat(phone.find(".chart li").last()).containsText("30% no hit");
        phone.find(".keypad").getByText("3").tap();
        phone.find(".keypad").getByText("5").tap();
        assertThat(phone.find(".tale strong")).containsText("two hits");
    }
}
