package acies.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LabBrowserTest extends Browsing {
    private Page page;

    private void openRules(String ruleset) {
        page.locator("nav a[href='#/lab']").click();
        page.locator("a[href='#/lab/rules/" + ruleset + "']").click();
    }

    private void press(AriaRole role, String name) {
        page.getByRole(role, new Page.GetByRoleOptions().setName(name)).first().click();
    }

    @Test
    void theChargeBonusIsEditedComparedAndWatched() {
        page = open(desktop()).page();
        openRules("spqr");
        page.getByLabel("Find a rule").fill("tribal charge");
        Locator bonus = page.locator("tr:has([aria-label='close-combat modifiers charging'])");
        assertThat(bonus).containsText("printed");
        bonus.getByRole(AriaRole.SPINBUTTON).fill("1");
        assertThat(bonus).containsText("house");

        assertThat(page.getByLabel("Charged into contact this turn")).isChecked();
        assertThat(page.getByLabel("Troop type").first()).hasValue("tribal-foot");
        assertThat(page.locator(".lab-shift tbody tr").first()).hasText(Pattern.compile("B must rout8.3%2.8%"));
        press(AriaRole.TAB, "Heat map");
        assertThat(page.locator("[title^='Tribal foot against Legionaries']")).hasText("−17");

        press(AriaRole.BUTTON, "Try it in battle");
        page.getByText("More choices").click();
        page.getByLabel("Battles for each set of rules").fill("20");
        press(AriaRole.BUTTON, "Fight the battles");
        assertThat(page.getByRole(AriaRole.STATUS)).hasText("Done: 40 battles");
        assertThat(page.getByLabel("The finding")).containsText("came into play in");

        Locator bar = page.locator("svg [data-row='1'][data-end='won']");
        String won = bar.getAttribute("aria-label").replaceFirst("House rules: (\\d+) of 20 won by .*Roman", "$1");
        bar.click();
        assertThat(page.getByLabel("The battles")).containsText(Pattern.compile("1 to \\d+ of " + won + "Earlier"));
        assertThat(page.locator(".lab-battles tbody tr").first())
                .containsText("House rulesWon by Late Republican Roman");
        press(AriaRole.BUTTON, "Watch battle");
        assertThat(page).hasURL(Pattern.compile("#/games/.+/replay"));
        assertThat(page.locator("[data-piece]").first()).isVisible();
    }

    @Test
    void additionsAreSavedAsAFileThatPlayOffersAndAFaultHasItsLine() {
        // The browser logs each refusal as an error, so this test has a page whose log is not checked.
        Page watched = open(desktop()).page();
        page = watched.context().browser().newPage(desktop());
        page.navigate(watched.url());
        openRules("spqr");
        press(AriaRole.BUTTON, "Close combat");
        press(AriaRole.BUTTON, "Add a modifier");
        Locator dialog = page.getByRole(AriaRole.DIALOG);
        dialog.getByLabel("Name").fill("Wild <b>men");
        dialog.getByLabel("Applies when").selectOption("type");
        dialog.getByRole(AriaRole.COMBOBOX).first().selectOption("tribal-foot");
        press(AriaRole.BUTTON, "Make it so");
        assertThat(page.locator(".lab-changes")).containsText("Wild <b>men: 1 when type is tribal-foot");

        press(AriaRole.BUTTON, "Change the rows");
        dialog.getByLabel("Heading of row 1").fill("0");
        press(AriaRole.BUTTON, "Make it so");
        assertThat(dialog.getByRole(AriaRole.ALERT)).hasText("the table has no row for 1");
        dialog.getByLabel("Heading of row 2").fill("1-2");
        press(AriaRole.BUTTON, "Make it so");
        assertThat(page.getByLabel("close-combat outcomes 1-2")).hasValue("recoils-1");

        page.reload();
        page.getByLabel("Name of these house rules").fill("Club night");
        press(AriaRole.BUTTON, "Save");
        assertThat(page).hasURL(Pattern.compile("/club-night$"));
        assertThat(page.locator(".lab-changes")).containsText("Wild <b>men");

        press(AriaRole.TAB, "File");
        page.getByLabel("The house-rule file").fill("ruleset: spqr\nraly: {need: 3}");
        press(AriaRole.BUTTON, "Check and use");
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("line 2: unknown key 'raly'; did you mean 'rally'?");

        page.locator("nav a[href='#/']").click();
        page.locator("[data-scenario='pharsalus']").click();
        assertThat(page.locator("dialog option[value='club-night']")).hasText("Club night");
    }
}
