package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.wire.Commit;
import acies.app.wire.Invitation;
import acies.app.wire.Motion;
import acies.app.wire.Numbered;
import acies.app.wire.Order;
import acies.app.wire.Prompt;
import acies.app.wire.Pulse;
import acies.app.wire.Remark;
import acies.app.wire.Standing;
import acies.app.wire.Timeline;
import acies.app.wire.View;
import acies.record.journal.Audit;
import acies.record.journal.Journal;
import acies.record.library.Library;
import acies.record.save.SaveFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeatsTest {
    @TempDir
    Path data;

    private Client client;

    @BeforeEach
    void start() {
        client = new Client(data);
    }

    @AfterEach
    void stop() {
        client.close();
    }

    @Test
    void aLinkActsForItsOwnSeatAlone() {
        Friends game = Friends.start(client, "marathon");
        View hosts = game.marching("a");
        Commit pass = new Commit(hosts.number(), Client.passing(hosts.prompt()));
        String guest = "games/" + game.guest();
        String watcher = "games/" + game.watcher();

        assertThat(game.view(game.guest()).prompt()).isNull();
        assertThat(game.view(game.guest()).seating().waiting())
                .isEqualTo(hosts.sides().get(0).name());
        client.refuses("POST", guest + "/commit", pass, 400, "not your move");
        client.refuses("POST", watcher + "/commit", pass, 403, "for watching");
        client.refuses("POST", watcher + "/concede", new Numbered(hosts.number()), 403, "for watching");
        client.refuses("POST", watcher + "/standing", new Standing.Answers(List.of()), 403, "for watching");
        client.refuses("POST", guest + "/invitations", new Invitation.Command("Spy", List.of("a2")), 400, "your own");
        client.refuses("DELETE", guest + "/invitations/" + game.watcher(), "", 404, "no such link");
        client.refuses("DELETE", guest, "", 403, "Only the host");
        client.refuses("POST", guest + "/branch", new Timeline.Branch(1, "human", "human"), 403, "Only the host");
        client.refuses("GET", guest + "/save", "", 403, "until the battle is over");
        client.refuses("GET", "games/" + game.host() + "/save", "", 403, "until the battle is over");
        client.refuses("GET", "games/" + game.host() + "-" + "0".repeat(32), "", 404, "no game");
        client.refuses("GET", "games/" + game.host() + "-", "", 404, "no game");
        assertThat(client.get(guest + "/invitations", Invitation[].class)).isEmpty();
        assertThat(client.get(watcher + "/invitations", Invitation[].class)).isEmpty();
        assertThat(client.again(hosts)).isEqualTo(hosts);

        assertThat(client.send("DELETE", "games/" + game.host() + "/invitations/" + game.guest(), "")
                        .statusCode())
                .isEqualTo(200);
        client.refuses("GET", guest, "", 404, "link replaced");
    }

    @Test
    void anUndoLeavesEveryScreenAlikeAndIsTheMoversAlone() {
        Friends game = Friends.start(client, "marathon");
        View before = game.marching("a");
        View moved = client.commit(
                before,
                client.push(before, before.prompt().groups().get(0).pieces(), 40)
                        .order());
        View seen = game.view(game.guest());
        assertThat(seen.pieces()).isEqualTo(moved.pieces()).isNotEqualTo(before.pieces());
        assertThat(seen.settled())
                .isEqualTo(before.log().size())
                .isLessThan(seen.log().size());
        client.refuses("POST", "games/" + game.guest() + "/undo", new Numbered(seen.number()), 400, "nothing to undo");

        client.undo(moved);
        assertThat(List.of(game.host(), game.guest(), game.watcher()))
                .map(game::view)
                .allSatisfy(view -> {
                    assertThat(view.pieces()).isEqualTo(before.pieces());
                    assertThat(view.log()).isEqualTo(before.log());
                });
    }

    @Test
    void aSeatComesBackAfterARestartAtEveryKindOfPrompt() {
        Friends game = Friends.start(client, "mons-graupius");
        Set<String> met = new HashSet<>();
        for (View view = game.deciding(); view.turn() < 3; view = game.deciding()) {
            if (met.add(view.prompt().title())) {
                client.close();
                client = new Client(data);
                game = new Friends(client, game.host(), game.guest(), game.watcher());
                assertThat(game.deciding()).isEqualTo(view);
            }
            client.pass(view);
        }
        assertThat(met).hasSizeGreaterThan(2);
    }

    @Test
    void aListenerHearsOfChatWhichStaysTextAndStalesNoOrder() {
        Friends game = Friends.start(client, "marathon");
        View view = game.deciding();
        CompletableFuture<Pulse> news = CompletableFuture.supplyAsync(
                () -> client.get("games/" + game.watcher() + "/news?said=0&number=" + view.number(), Pulse.class));
        String text = "<b>χαῖρε</b>'); DROP TABLE chat; --";
        client.post("games/" + game.guest() + "/chat", new Remark.Message("Δᾶτις", text), Pulse.class);

        assertThat(news.join()).isEqualTo(new Pulse(view.number(), 1));
        assertThat(client.get("games/" + game.host() + "/chat", Remark[].class))
                .singleElement()
                .extracting(Remark::side, Remark::name, Remark::text)
                .containsExactly("b", "Δᾶτις", text);
        client.refuses("POST", "games/" + game.guest() + "/chat", new Remark.Message("", "x".repeat(501)), 400, "500");
        client.pass(view);
    }

    @Test
    void aSharedSideEndsItsPhaseWhenEachCommandHas() {
        Friends game = Friends.start(client, "marathon");
        List<String> wing = game.marching("a").prompt().groups().get(0).pieces();
        String junior = invite(game, wing);
        View chiefs = game.view(game.host());
        View juniors = game.view(junior);
        assertThat(juniors.prompt().groups()).flatMap(Prompt.Group::pieces).isEqualTo(wing);
        assertThat(chiefs.prompt().groups()).flatMap(Prompt.Group::pieces).doesNotContainAnyElementsOf(wing);
        Order chiefsMove = client.push(chiefs, chiefs.prompt().groups().get(0).pieces(), 40)
                .order();
        Order juniorsMove = client.push(juniors, wing, 40).order();
        client.refuses(
                "POST", "games/" + junior + "/commit", new Commit(chiefs.number(), chiefsMove), 400, "your command");
        client.refuses(
                "POST",
                "games/" + game.host() + "/commit",
                new Commit(chiefs.number(), juniorsMove),
                400,
                "your command");
        client.refuses(
                "POST", "games/" + junior + "/concede", new Numbered(chiefs.number()), 403, "commander-in-chief");

        View reopened = client.undo(client.pass(client.commit(chiefs, chiefsMove)));
        assertThat(reopened.prompt()).isEqualTo(chiefs.prompt());

        View finished = client.pass(reopened);
        assertThat(finished.prompt()).isNull();
        assertThat(finished.seating().waiting()).isEqualTo("Left wing");
        assertThat(finished.phase()).isEqualTo(chiefs.phase());

        client.commit(game.view(junior), juniorsMove);
        assertThat(game.deciding().prompt())
                .extracting(Prompt::side, Prompt::title)
                .isNotEqualTo(List.of("a", chiefs.phase()));
    }

    @Test
    void anAbsentPlayersCommandIsTakenBack() {
        Friends game = Friends.start(client, "marathon");
        String junior = invite(game, game.marching("a").prompt().groups().get(0).pieces());
        client.pass(game.view(game.host()));
        assertThat(game.deciding().prompt()).isNull();

        client.send("DELETE", "games/" + game.host() + "/invitations/" + junior, "");
        View chiefs = game.view(game.host());
        assertThat(client.pass(chiefs).prompt()).isNotEqualTo(chiefs.prompt());
        client.refuses("GET", "games/" + junior, "", 404, "no game");
    }

    private String invite(Friends game, List<String> pieces) {
        Invitation[] links = client.post(
                "games/" + game.host() + "/invitations",
                new Invitation.Command("Left wing", pieces),
                Invitation[].class);
        return links[links.length - 1].id();
    }

    @Test
    void standingAnswersSpareASeatItsReactions() {
        View view = client.passUntil(
                client.start("mons-graupius", "human", "rush"),
                prompt -> !prompt.standing().isEmpty());
        Standing always = view.prompt().standing().get(0);
        assertThat(reactionsAfter(view, List.of(always))).doesNotContain(always.title());
        assertThat(reactionsAfter(client.start("mons-graupius", "human", "rush"), List.of()))
                .contains(always.title());
        assertThat(reactionsAfter(client.start("mons-graupius", "human", "rush"), List.of(new Standing("", "", ""))))
                .isEmpty();
    }

    private Set<String> reactionsAfter(View start, List<Standing> answers) {
        Set<String> asked = new HashSet<>();
        View view = client.post("games/" + start.id() + "/standing", new Standing.Answers(answers), View.class);
        for (; view.prompt() != null; view = client.pass(view)) {
            view.prompt().standing().forEach(answer -> asked.add(answer.title()));
        }
        return asked;
    }

    @Test
    void aDrawNeedsBothSidesAndThenTheSeedCanBeChecked() throws NoSuchAlgorithmException {
        Friends game = Friends.start(client, "marathon");
        View offered = game.move(game.host(), "draw");
        assertThat(offered.seating().pledge().secret()).isNull();
        client.refuses(
                "POST",
                "games/" + game.host() + "/motion",
                new Motion(offered.number(), "accept"),
                400,
                "proposed nothing");
        assertThat(game.move(game.guest(), "decline").verdict()).isNull();

        game.move(game.host(), "draw");
        View drawn = game.move(game.guest(), "accept");
        assertThat(drawn.verdict().text()).isEqualTo("The battle is drawn by agreement.");
        String secret = drawn.seating().pledge().secret();
        assertThat(HexFormat.of()
                        .formatHex(
                                MessageDigest.getInstance("SHA-256").digest(secret.getBytes(StandardCharsets.UTF_8))))
                .isEqualTo(offered.seating().pledge().hash());
        Journal journal = SaveFile.decode(
                client.send("GET", "games/" + game.guest() + "/save", "").body().getBytes(StandardCharsets.UTF_8));
        assertThat(secret).startsWith(journal.heading().seed() + " ");
        assertThat(Audit.firstDifference(Library.standard(), journal)).isNull();

        View solo = client.start("marathon", "human", "drill");
        client.refuses("POST", "games/" + solo.id() + "/motion", new Motion(solo.number(), "draw"), 400, "fights on");
    }
}
