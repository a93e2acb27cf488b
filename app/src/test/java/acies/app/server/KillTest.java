package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.wire.Commit;
import acies.app.wire.LogEntry;
import acies.app.wire.Numbered;
import acies.app.wire.Order;
import acies.app.wire.View;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Kills the real program in the middle of play. {@code -Dkills=N} makes the run longer. */
class KillTest {
    @TempDir
    Path folder;

    @Test
    void everyAcknowledgedOrderSurvives() throws IOException, InterruptedException {
        Random random = new Random(1);
        View acknowledged = null;
        for (int kill = 0; kill <= Integer.getInteger("kills", 2); kill++) {
            Process program = new Program(folder, List.of()).serve();
            try (Client client = connect(program)) {
                View view =
                        acknowledged == null ? client.start("marathon", "human", "rush") : client.again(acknowledged);
                if (acknowledged != null) {
                    // One more order may have been stored without its answer getting out.
                    assertThat(view.number() - acknowledged.number()).isBetween(0, 1);
                    assertThat(view.log()).startsWith(acknowledged.log().toArray(LogEntry[]::new));
                    assertThat(view.number() > acknowledged.number() || view.equals(acknowledged))
                            .isTrue();
                }
                acknowledged = step(client, view);
                CompletableFuture.delayedExecutor(random.nextInt(200), TimeUnit.MILLISECONDS)
                        .execute(program::destroyForcibly);
                acknowledged = playUntilItDies(client, acknowledged);
            } finally {
                program.destroyForcibly().waitFor();
            }
        }
    }

    @Test
    void aFullDiskRefusesTheOrderAndLosesNothing() throws IOException, InterruptedException {
        // No file may grow past 2 MB, which the database's log soon would.
        Process program = new Program(folder, List.of("bash", "-c", "ulimit -f 2048 && exec \"$@\"", "bash")).serve();
        View view;
        try (Client client = connect(program)) {
            view = client.marching();
            Order move = client.push(view, view.prompt().groups().get(0).pieces(), 40)
                    .order();
            String game = "games/" + view.id();
            HttpResponse<String> answer;
            do {
                view = client.again(view);
                answer = view.canUndo()
                        ? client.send("POST", game + "/undo", new Numbered(view.number()))
                        : client.send("POST", game + "/commit", new Commit(view.number(), move));
            } while (answer.statusCode() == 200 && view.number() < 1000);
            assertThat(answer.statusCode()).isEqualTo(507);
            assertThat(answer.body()).contains("Nothing was changed", "the disk is full");
            assertThat(client.again(view)).isEqualTo(view);
        } finally {
            program.destroyForcibly().waitFor();
        }
        try (Client client = new Client(folder.resolve("data"))) {
            assertThat(client.again(view)).isEqualTo(view);
            assertThat(client.pass(view).number()).isEqualTo(view.number() + 1);
        }
    }

    @Test
    @Timeout(120)
    void aStudyThatIsStoppedSaysWhereItsBattlesAre() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("same.yaml"), "ruleset: spqr");
        Path kept = Files.createFile(folder.resolve("kept.jsonl"));
        Program program = new Program(folder, List.of());
        Process study = program.start("compare", "pharsalus", "same.yaml", "-n", "100000", "--keep", "kept.jsonl");
        try {
            while (study.isAlive() && Files.readAllLines(kept).size() < 3) {
                Thread.sleep(50);
            }
        } finally {
            study.destroy();
        }
        assertThat(study.waitFor()).isNotZero();
        assertThat(program.log()).content().containsPattern("Stopped after [1-9].*kept.jsonl.*The same command");
    }

    private static Client connect(Process program) throws IOException {
        return new Client(Program.address(program), program::destroyForcibly);
    }

    private static View playUntilItDies(Client client, View start) {
        View view = start;
        while (true) {
            try {
                view = step(client, view);
            } catch (UncheckedIOException dead) {
                return view;
            }
        }
    }

    private static View step(Client client, View view) {
        return view.prompt() == null ? client.start("marathon", "human", "rush") : client.pass(view);
    }
}
