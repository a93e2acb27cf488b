package acies.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import acies.app.browser.Screen.Spot;
import com.microsoft.playwright.Locator;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CompanyBrowserTest extends Browsing {
    @Test
    void twoBrowsersPlayThroughABrokenConnectionToAnAgreedDraw() {
        Screen host = open(desktop()).start("marathon", 0, "guest");
        String link = host.link("Play Persians");
        host.press("Escape");
        Screen guest = open(desktop(), link);
        guest.settle();
        while (!host.isAsked("Moves")) {
            Screen mover = host.has(".hint") ? host : guest;
            mover.pass();
            (mover.equals(host) ? guest : host).catchUpWith(mover);
        }
        assertThat(guest.find(".orders")).containsText("Waiting for Athenians");

        List<?> before = guest.poses();
        List<Spot> units = host.spots(Commander.READY);
        host.drag(units.get(0), units.get(0).moved(0, -40));
        guest.catchUpWith(host);
        assertThat(guest.poses()).isEqualTo(host.poses()).isNotEqualTo(before);

        guest.page().context().setOffline(true);
        host.press("z");
        assertThat(guest.find(".caption")).containsText("connection is lost");
        host.drag(units.get(1), units.get(1).moved(0, -40));
        host.pass();
        guest.page().context().setOffline(false);
        guest.catchUpWith(host);
        assertThat(guest.poses()).isEqualTo(host.poses());
        assertThat(guest.find(".entry").allTextContents())
                .isEqualTo(host.find(".entry").allTextContents());

        guest.page().close();
        guest = open(desktop(), link);
        guest.button("Chat").click();
        guest.page().getByLabel("Message").fill("<img src=x> χαῖρε");
        guest.click(guest.button("Send"));
        host.button("Chat 1 new").click();
        assertThat(host.find(".chat p")).hasText("<img src=x> χαῖρε");

        guest.menu("Offer a draw");
        guest.click(guest.find("dialog .primary"));
        host.click(host.button("Agree"));
        assertThat(guest.find("dialog.verdict h2")).hasText("A drawn battle");
        host.press("Escape");
        host.menu("Dice");
        assertThat(host.find(".checked")).containsText("matches the commitment that this browser saw");
    }

    @Test
    void aFriendTakesACommandAndAWatcherOnlyWatches() {
        Screen host = open(desktop()).start("marathon", 0);
        new Commander(host).playUntil(() -> host.isAsked("Moves"));
        host.button("Invite").click();
        Screen watcher = open(desktop().setViewportSize(390, 844), host.link("Watchers"));
        host.page().getByText("Share your side").click();
        host.find(".command").getByLabel("Plataeans").check();
        host.find(".command input[required]").fill("Arimnestus");
        host.button("Make their link").click();
        Screen friend = open(desktop(), host.link("Arimnestus"));
        friend.settle();
        host.press("Escape");
        host.catchUpWith(friend);

        assertThat(friend.find(Commander.READY)).hasCount(1);
        host.pass();
        assertThat(host.find(".orders")).containsText("Waiting for Arimnestus");
        friend.catchUpWith(host);
        Spot unit = friend.spots(Commander.READY).get(0);
        friend.drag(unit, unit.moved(0, -40));

        host.catchUpWith(friend);
        watcher.catchUpWith(friend);
        assertThat(host.find(".orders")).not().containsText("Arimnestus");
        assertThat(watcher.poses()).isEqualTo(friend.poses());
        assertThat(watcher.find(".offer, " + Commander.READY)).hasCount(0);
    }

    @Test
    void aRealDieIsTappedInAndOpensItsRule() {
        Screen screen = open(desktop()).start("mons-graupius", 0);
        screen.menu("Dice");
        screen.click(screen.button("Roll my own dice"));
        screen.pass();
        assertThat(screen.find(".orders h2")).hasText("Roll a d6");
        screen.click(screen.find(".faces button").nth(3));

        Locator roll = screen.find(".entry.side-a .roll").first();
        assertThat(roll.locator("summary .die")).hasAccessibleName("4 on a d6");
        roll.locator("summary").click();
        roll.locator(".cited:has(.die)").click();
        assertThat(screen.find("dialog.rule h2")).containsText(Pattern.compile("tempo", Pattern.CASE_INSENSITIVE));
        assertThat(screen.find("dialog.rule [aria-current=true]")).isVisible();
    }

    @Test
    void aGameIsExportedImportedReplayedAndBranched() {
        Screen screen = open(desktop()).start("marathon", 0, "rush");
        while (!screen.find(".turn").textContent().startsWith("Turn 2")) {
            screen.pass();
        }
        List<?> last = screen.poses();
        String original = screen.page().url();
        Path save = screen.page().waitForDownload(() -> screen.menu("Export")).path();
        screen.press("Escape");
        screen.find(".banner > a").click();
        screen.page()
                .waitForFileChooser(() -> screen.button("Import a game").click())
                .setFiles(save);
        screen.settle();
        assertThat(screen.page().url()).isNotEqualTo(original);
        assertThat(screen.poses()).isEqualTo(last);

        screen.menu("Replay");
        screen.find(".timeline").waitFor();
        List<?> first = screen.poses();
        assertThat(first).isNotEqualTo(last);
        screen.page().getByLabel("Timeline").press("End");
        screen.settle();
        assertThat(screen.poses()).isEqualTo(last);
        screen.page().getByLabel("Timeline").press("Home");
        screen.settle();
        assertThat(screen.poses()).isEqualTo(first);

        screen.find(".branch .side-b").click();
        assertThat(screen.find(".orders.side-b .hint")).isVisible();
        assertThat(screen.find(".log")).containsText("fought again");
    }
}
