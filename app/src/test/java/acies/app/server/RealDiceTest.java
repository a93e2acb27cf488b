package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.wire.Faces;
import acies.app.wire.LogEntry;
import acies.app.wire.Motion;
import acies.app.wire.Roll;
import acies.app.wire.Seating;
import acies.app.wire.View;
import acies.record.journal.Audit;
import acies.record.library.Library;
import acies.record.save.SaveFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RealDiceTest {
    private static final int ROLLS = 25;

    @TempDir
    Path data;

    @ParameterizedTest
    @MethodSource("acies.app.server.Client#scenarios")
    void aSideRollsItsOwnDiceAndOnlyThose(String scenario) {
        try (Client client = new Client(data)) {
            View view = client.start(scenario, "human", "rush");
            String game = "games/" + view.id();
            view = client.post(game + "/motion", new Motion(view.number(), "real-dice"), View.class);
            int seeded = view.log().size();
            int rolls = 0;
            while (view.verdict() == null && rolls < ROLLS) {
                Seating.Wanted dice = view.seating().dice();
                List<LogEntry> shown = view.log();
                rolls += dice == null ? 0 : 1;
                view = dice == null
                        ? client.pass(view)
                        : client.post(
                                game + "/dice",
                                new Faces(view.number(), Collections.nCopies(dice.count(), 2)),
                                View.class);
                assertThat(view.log().subList(0, shown.size())).isEqualTo(shown);
            }
            List<LogEntry> log = view.log().subList(seeded, view.log().size());
            assertThat(faces(log, "a")).containsOnly(2);
            assertThat(faces(log, "b")).anyMatch(face -> face != 2);
            byte[] save = client.send("GET", game + "/save", "").body().getBytes(StandardCharsets.UTF_8);
            assertThat(Audit.firstDifference(Library.standard(), SaveFile.decode(save)))
                    .isNull();
        }
    }

    private static List<Integer> faces(List<LogEntry> log, String side) {
        return log.stream()
                .filter(entry -> entry.roll() != null)
                .flatMap(entry -> entry.roll().lines().stream()
                        .filter(line -> side.equals(Objects.requireNonNullElse(line.side(), entry.side()))))
                .flatMap(line -> line.dice().stream())
                .map(Roll.Die::face)
                .toList();
    }

    @Test
    void bothMustAgreeAndAWaitingRollSurvivesARestart() {
        View rolling;
        Friends game;
        try (Client client = new Client(data)) {
            game = Friends.start(client, "mons-graupius");
            assertThat(game.move(game.guest(), "real-dice").seating().typing()).isEmpty();
            assertThat(game.move(game.host(), "accept").seating().typing()).containsExactly("b");
            for (rolling = game.deciding(); rolling.seating().dice() == null; rolling = game.deciding()) {
                client.pass(rolling);
            }
        }
        try (Client client = new Client(data)) {
            assertThat(client.again(rolling)).isEqualTo(rolling);
            List<Integer> sevens = Collections.nCopies(rolling.seating().dice().count(), 7);
            client.refuses(
                    "POST", "games/" + game.host() + "/dice", new Faces(rolling.number(), List.of(1)), 400, "No dice");
            client.refuses(
                    "POST", "games/" + game.guest() + "/dice", new Faces(rolling.number(), sevens), 400, "from 1 to 6");
            View seeded = client.post(
                    "games/" + game.guest() + "/motion", new Motion(rolling.number(), "seeded-dice"), View.class);
            assertThat(seeded.seating().dice()).isNull();
            assertThat(seeded.log().size()).isGreaterThan(rolling.log().size());
        }
    }
}
