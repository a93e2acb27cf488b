package acies.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import acies.app.browser.Screen.Spot;
import acies.record.library.Library;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.SelectOption;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class WorkshopBrowserTest extends Browsing {
    private static final String SHEET = """
            My Thebans;;;;
            Name;Type;Class;Bases;Armoured
            Sacred Band;Close infantry;a8a;4;Yes
            Béotiens;Close infantry;c6c;4;x
            """;

    private Screen screen;

    private void workshop() {
        screen.page()
                .getByRole(
                        AriaRole.LINK,
                        new Page.GetByRoleOptions().setName("Workshop").setExact(true))
                .click();
        // The home page has a file input too, so nothing is done until it has gone.
        assertThat(screen.find("h1")).hasText("Workshop");
    }

    private Locator labelled(String label) {
        return screen.page().getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    private void pick(String label, String option) {
        labelled(label).selectOption(new SelectOption().setLabel(option));
    }

    private void press(String name) {
        screen.page()
                .getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(name).setExact(true))
                .click();
    }

    private void upload(String name, String text) {
        screen.find("input[type=file]")
                .setInputFiles(new FilePayload(name, "text/plain", text.getBytes(StandardCharsets.UTF_8)));
    }

    private void save() {
        press("Save");
        assertThat(screen.find(".draft-name [role=status]")).hasText("Saved");
    }

    private Spot spot(String selector) {
        screen.find("main[aria-busy=false] " + selector)
                .first()
                .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));
        return screen.spots(selector).get(0);
    }

    private Spot unit(String path) {
        return spot("[data-path='sides." + path + "'] .grip");
    }

    private void drag(Spot... path) {
        screen.carry(path[0], path[1]);
        Stream.of(path).skip(2).forEach(spot -> screen.page().mouse().move(spot.x(), spot.y()));
        screen.page().mouse().up();
    }

    private String yaml() {
        press("YAML…");
        String yaml = labelled("YAML").inputValue();
        press("Close");
        return yaml;
    }

    @Test
    void aLongArmyIsEditedAPageAtATimeAndFitsAPhone() {
        screen = open(Phone.size());
        workshop();
        upload(
                "horde.csv",
                IntStream.rangeClosed(1, 120)
                        .mapToObj(i -> "Band " + i + ",close infantry,C5C,2\n")
                        .collect(Collectors.joining("", "Name,Type,Class,Bases\n", "")));
        assertThat(screen.find(".entries tbody")).hasCount(50);
        assertThat(screen.find(".total")).containsText("240 bases");
        Assertions.assertThat(screen.find(".entries").evaluate("it => it.scrollWidth <= it.clientWidth"))
                .isEqualTo(true);
        pick("Rows shown", "51 to 100 of 120");
        press("Remove Band 51");
        assertThat(screen.find(".total")).containsText("238 bases");
        screen.page().getByLabel("Add a unit").selectOption(new SelectOption().setIndex(1));
        assertThat(screen.find(".entries tbody")).hasCount(20);
    }

    @Test
    void anImportedArmyIsPutInAScenarioThatIsSavedReopenedAndFought() {
        screen = open(desktop());
        workshop();
        pick("Rules for new work", Library.standard().ruleset("hoplite").title());
        upload("Thebans.csv", SHEET);
        assertThat(screen.find(".total")).containsText("8 bases");
        save();

        workshop();
        press("New scenario");
        labelled("Title").fill("The knoll");
        labelled("Width (in)").fill("40");
        labelled("Depth (in)").fill("30");
        labelled("Base of foot (mm)").fill("45");
        drawAndReshapeAHill();
        press("Red");
        pick("Bring an army", "Yours: Thebans");
        assertThat(screen.find(".troop")).hasCount(2);
        press("Blue");
        pick("Add a unit", "Close infantry");
        labelled("Arrives in turn").fill("2");
        assertThat(screen.find(".troop.late")).hasCount(1);

        drag(unit("a.units.0"), unit("a.units.1"));
        assertThat(screen.find(".troop.faulty")).containsText("overlaps");
        assertThat(screen.button("Fight")).isDisabled();
        press("Undo");
        assertThat(screen.find(".troop.faulty")).hasCount(0);
        drag(unit("a.units.0"), spot(".map"));

        press("Victory");
        pick("Add an objective", "Hold ground");
        labelled("Name").fill("the knoll");
        labelled("Turns running").fill("4");
        press("Estimate balance");
        assertThat(screen.find("dialog")).containsText("battles between two drill bots");
        press("Close");
        String yaml = yaml();
        Assertions.assertThat(yaml).contains("bases: {foot: 45}", "- {kind: hill, outline: [[", "arrives: 2}");
        save();

        workshop();
        screen.page().reload();
        screen.find(".saved a")
                .filter(new Locator.FilterOptions().setHasText("The knoll"))
                .click();
        Assertions.assertThat(yaml()).isEqualTo(yaml);
        press("Fight…");
        screen.click(screen.button("Take the field"));
        assertThat(screen.find(".look-objective")).isAttached();
        new Commander(screen).playToTheEnd();
        assertThat(screen.find("dialog.verdict")).isVisible();
        assertThat(screen.find(".game")).containsText("Close infantry come on to the table");
    }

    private void drawAndReshapeAHill() {
        press("Terrain");
        press("Hill");
        Spot middle = spot(".map");
        drag(middle.moved(-120, -70), middle.moved(110, -80), middle.moved(130, 70), middle.moved(-110, 80));
        Spot corner = spot(".handle:not(.faint)");
        String before = yaml();
        drag(corner, corner.moved(-50, -40));
        Assertions.assertThat(yaml()).isNotEqualTo(before);
    }

    @Test
    void aQuickBattleIsTwoClicksFromTheHomePage() {
        screen = open(desktop());
        screen.find("a[href='#/workshop/quick/hosts']").last().click();
        screen.click(screen.button("Take the field"));
        assertThat(screen.find(".overlay.zone")).isAttached();
    }

    @Test
    void aMeshweshListIsReportedAndItsLimitsGuideTheBuilder() {
        screen = open(desktop());
        workshop();
        upload("hill-men.json", """
                {"name": "Hill men", "troopOptions": [
                  {"min": 8, "max": 14, "description": "Warriors", "troopEntries": [{"troopTypeCode": "WBD"}]},
                  {"min": 1, "max": 2, "description": "Riders", "troopEntries": [{"troopTypeCode": "JCV"}]},
                  {"min": 0, "max": 1, "description": "Carts", "troopEntries": [{"troopTypeCode": "WWG"}]}]}""");
        screen.find("dialog")
                .getByText(Library.standard().ruleset("hoplite").title())
                .click();
        assertThat(screen.find(".imported tbody tr")).containsText(new String[] {"mapped", "mapped", "refused"});
        press("Open the army");
        assertThat(screen.find("aside")).containsText("within its list's limits");
        press("Add Riders");
        press("Add Riders");
        assertThat(screen.find(".advice")).containsText("Riders: the list allows 1 to 2 units");
    }

    @Test
    void aQuickBattleKeepsToACollectionAndItsUnitsCanBeSwapped() {
        screen = open(desktop());
        workshop();
        pick("Rules for new work", Library.standard().ruleset("simon-tanks").title());
        press("New collection");
        pick("Add figures", "Gun");
        labelled("Bases").fill("30");
        save();
        workshop();
        screen.find("a.primary").click();
        assertThat(screen.button("Take the field")).isEnabled();
        pick("Collection", "My figures");
        Locator units = screen.find(".quick-army li > span:first-child");
        assertThat(units.filter(new Locator.FilterOptions().setHasText("missile")))
                .hasCount(0);
        assertThat(screen.button("Take the field")).isEnabled();
        Locator swap = screen.find(".quick-army li select").first();
        swap.selectOption(swap.locator("option", new Locator.LocatorOptions().setHasText("missile"))
                .first()
                .getAttribute("value"));
        assertThat(screen.find(".quick-army .advice").first()).containsText("your collection lacks");
        screen.find(".quick-army li button").first().click();
        assertThat(units.first()).containsText("gun");
    }
}
