package acies.app.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.Map;

/** The page as a player handles it. Each action returns once the server has answered. */
record Screen(Page page) {
    /** The middle of something on the screen, with its piece's id if it is one. */
    record Spot(String id, double x, double y) {
        Spot moved(double right, double down) {
            return new Spot(id, x + right, y + down);
        }

        double distance(Spot other) {
            return Math.hypot(x - other.x, y - other.y);
        }
    }

    private static final String SPOTS = """
            all => all.map(it => {
              const box = it.getBoundingClientRect();
              return { id: it.dataset.piece ?? '', x: box.x + box.width / 2, y: box.y + box.height / 2 };
            })""";

    /** Starts a scenario in the seat at this place in the list: side a, side b, or both. */
    Screen start(String scenario, int seat) {
        return start(scenario, seat, null);
    }

    Screen start(String scenario, int seat, String opponent) {
        find("[data-scenario='" + scenario + "']").click();
        page.getByRole(AriaRole.RADIO).nth(seat).check();
        if (opponent != null) {
            find(".players select:has([value=guest])").selectOption(opponent);
        }
        page.getByText("More choices").click();
        page.getByLabel("Dice seed").fill("1");
        click(button("Take the field"));
        return this;
    }

    Locator find(String selector) {
        return page.locator(selector);
    }

    Locator button(String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name));
    }

    boolean has(String selector) {
        return find(selector).count() > 0;
    }

    boolean isAsked(String title) {
        return has(".hint") && title.equals(find(".orders h2").textContent());
    }

    /** Takes the answer that moves the game on with the least done. */
    void pass() {
        click(find(has(".offer.primary") ? ".offer.primary" : ".amount .primary, .offer")
                .first());
    }

    /** The address in the open list of links, for the place of this name. */
    String link(String place) {
        page.getByRole(AriaRole.RADIO, new Page.GetByRoleOptions().setName(place))
                .check();
        return page.getByRole(AriaRole.TEXTBOX, new Page.GetByRoleOptions().setName(place))
                .inputValue();
    }

    /** Waits until this screen shows the view that another does. */
    void catchUpWith(Screen other) {
        find(".orders[data-number='" + other.number() + "']").waitFor();
    }

    /** Where each piece stands on the table, however the table is turned. */
    List<?> poses() {
        return (List<?>)
                find(".piece").evaluateAll("all => all.map(it => it.dataset.piece + it.parentNode.style.transform)");
    }

    void tab(String name) {
        find(".tab-row").getByText(name).click();
    }

    /** Opens an item of the game's menu. */
    void menu(String item) {
        button("Game menu").click();
        find("dialog.menu").getByText(item).first().click();
    }

    List<Spot> spots(String selector) {
        return ((List<?>) find(selector).evaluateAll(SPOTS))
                .stream()
                        .map(spot -> (Map<?, ?>) spot)
                        .map(spot -> new Spot(
                                (String) spot.get("id"),
                                ((Number) spot.get("x")).doubleValue(),
                                ((Number) spot.get("y")).doubleValue()))
                        .toList();
    }

    Spot piece(String id) {
        return spots("[data-piece='" + id + "']").get(0);
    }

    /** The view's number, which changes with every order. */
    String number() {
        return find(".orders").getAttribute("data-number");
    }

    void click(Locator control) {
        control.click();
        settle();
    }

    void click(Spot spot) {
        page.mouse().click(spot.x(), spot.y());
        settle();
    }

    void press(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
            settle();
        }
    }

    /** Drags without letting go. */
    void carry(Spot from, Spot to) {
        page.mouse().move(from.x(), from.y());
        page.mouse().down();
        page.mouse().move(to.x(), to.y(), new Mouse.MoveOptions().setSteps(2));
    }

    void drop() {
        page.mouse().up();
        settle();
    }

    void drag(Spot from, Spot to) {
        carry(from, to);
        drop();
    }

    void settle() {
        page.waitForFunction("() => document.querySelector('.game[aria-busy=false]') !== null");
    }
}
