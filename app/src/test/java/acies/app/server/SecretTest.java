package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.wire.Commit;
import acies.app.wire.Order;
import acies.app.wire.PreviewRequest;
import acies.app.wire.Prompt;
import acies.app.wire.Timeline;
import acies.app.wire.View;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretTest {
    @TempDir
    Path data;

    @Test
    void twoGamesThatDifferInABidSendTheOtherSeatTheSameBytes() {
        try (Client client = new Client(data)) {
            assertThat(afterBidding(client, 0)).isEqualTo(afterBidding(client, 1));
        }
    }

    private static List<String> afterBidding(Client client, int bid) {
        View first = client.passUntil(client.start("mons-graupius", "human", "human"), SecretTest::isBid);
        Order order = first.prompt().amounts().get(0).order();
        View second = client.commit(
                first, new Order(order.verb(), order.pieces(), order.target(), bid, List.of(), List.of()));
        second = client.passUntil(second, SecretTest::isBid);
        assertThat(second.seat()).isNotEqualTo(first.seat());
        assertThat(second.canUndo()).isFalse();

        String game = "games/" + second.id();
        Order own = second.prompt().amounts().get(0).order();
        Order absurd = new Order(own.verb(), own.pieces(), own.target(), 999, List.of(), List.of());
        List<String> sent = List.of(
                client.send("GET", game, "")
                        .body()
                        .replace(second.id(), "")
                        .replace(second.seating().pledge().hash(), ""),
                client.send("POST", game + "/preview", new PreviewRequest(second.number(), own, null))
                        .body(),
                client.send("POST", game + "/commit", new Commit(second.number(), absurd))
                        .body());
        assertThat(client.commit(second, own).canUndo()).isFalse();
        return sent;
    }

    @Test
    void aSecretBidReachesNeitherTheGuestNorAWatcherByAnyRoute() {
        try (Client client = new Client(data)) {
            assertThat(overheard(client, 0)).isEqualTo(overheard(client, 1));
        }
    }

    private static List<String> overheard(Client client, int bid) {
        Friends game = Friends.start(client, "mons-graupius");
        View first = game.passUntil(SecretTest::isBid);
        Order order = first.prompt().amounts().get(0).order();
        client.commit(first, new Order(order.verb(), order.pieces(), order.target(), bid, List.of(), List.of()));
        View second = game.deciding();
        assertThat(second.seat()).isNotEqualTo(first.seat());
        List<Timeline.Moment> moments =
                client.get("games/" + second.id() + "/replay", Timeline.class).moments();
        String latest = "/replay/" + moments.get(moments.size() - 1).entries();
        return Stream.of(second.id(), game.watcher())
                .flatMap(key -> Stream.of("", "/replay", latest, "/save", "/report.html", "/news")
                        .map(route -> client.send("GET", "games/" + key + route, "")
                                .body()
                                .replace(key, "")
                                .replace(second.seating().pledge().hash(), "")))
                .toList();
    }

    private static boolean isBid(Prompt prompt) {
        return prompt.amounts().stream()
                .anyMatch(amount -> amount.order().verb().equals("bid"));
    }
}
