package acies.app.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.Random;

/** An umpire's phone, which counts its taps. Each returns once the server has answered. */
final class Phone {
    /** Longer than the page takes two taps to be one. */
    private static final int PAUSE_MS = 400;

    final Page page;
    private final Random dice = new Random(5);
    private int taps;

    Phone(Screen screen) {
        this.page = screen.page();
        page.clock().install();
    }

    static Browser.NewPageOptions size() {
        return Browsing.desktop().setViewportSize(375, 667).setHasTouch(true).setIsMobile(true);
    }

    Phone go(String hash) {
        page.navigate(page.url().replaceFirst("#.*", "") + hash);
        return this;
    }

    Phone start(String ruleset, String scenario, String solo) {
        go("#/umpire");
        menu("Rules").selectOption(ruleset);
        menu("Battle").selectOption(scenario);
        menu("Players").selectOption(solo);
        return this;
    }

    Locator menu(String label) {
        return page.getByRole(
                AriaRole.COMBOBOX, new Page.GetByRoleOptions().setName(label).setExact(true));
    }

    Locator find(String selector) {
        return page.locator(selector);
    }

    boolean has(String selector) {
        return find(selector).count() > 0;
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    void tap(String name) {
        tap(button(name));
    }

    void tap(Locator control) {
        page.clock().fastForward(PAUSE_MS);
        control.tap();
        taps++;
        settle();
    }

    void settle() {
        page.waitForFunction("() => document.querySelector('.umpire') && !document.querySelector('[aria-busy=true]')");
    }

    /** The taps since this was last asked, the dice apart. */
    int taps() {
        int counted = taps;
        taps = 0;
        return counted;
    }

    /** Types a face for every die that the page asks for. */
    void rollDice() {
        for (int i = 0; i < find(".hands input").count(); i++) {
            Locator die = find(".hands input").nth(i);
            die.fill(Integer.toString(1
                    + dice.nextInt(
                            Integer.parseInt(die.getAttribute("placeholder").substring(1)))));
            if (i + 1 == find(".hands input").count()) {
                settle();
            }
        }
    }

    /** Answers the pages that the game waits on. */
    void answerAll() {
        while (has(".slip")) {
            if (has(".slip .distance input")) {
                find(".slip .distance input").fill("5");
            }
            rollDice();
            tap(find(".slip .dues button, .slip [type=submit]").first());
        }
    }

    void shot(String name) {
        page.screenshot(
                new Page.ScreenshotOptions().setPath(Path.of("target", "screenshots", "umpire-" + name + ".png")));
    }
}
