package acies.bench;

import acies.app.server.Server;
import acies.app.umpire.wire.Draft;
import acies.app.umpire.wire.Filled;
import acies.app.umpire.wire.MatchView;
import acies.app.umpire.wire.NewMatch;
import acies.app.umpire.wire.Slip;
import acies.app.umpire.wire.Tap;
import acies.record.save.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** An umpire's taps over HTTP, with the write to disk, in a game that already has 500 entries. */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class UmpireBenchmark extends Measured {
    private static final int ENTRIES = 500;

    @Param({"bench-100", "plataea", "cannae"})
    public String scenario = "";

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path data = scratch();
    private final Server server = Server.start(Server.Settings.local(data));
    private String seat = "";
    private int number;
    private Draft combat = draft("melee", List.of());
    private String page = "";

    private String dispute = "";
    private int early;

    private static Path scratch() {
        try {
            return Files.createTempDirectory("acies-umpire");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Draft draft(String action, List<Filled> values) {
        return new Draft(null, action, "a", "", values, null);
    }

    @Setup
    public void begin() throws IOException, InterruptedException {
        MatchView view = Json.read(
                post("games", new NewMatch("", scenario, null, null, null, null, null, null, null, 1L)),
                MatchView.class);
        seat = "seats/" + view.seats().get(0).id();
        number = view.number();
        for (Draft open = view.waiting(); open != null; open = view.waiting()) {
            Slip slip = Json.read(post(seat + "/preview", open), Slip.class);
            view = Json.read(
                    tap(
                            open,
                            slip.page(),
                            slip.options().isEmpty()
                                    ? null
                                    : slip.options().get(0).id()),
                    MatchView.class);
        }
        early = view.latest().index() + 1;
        dispute = Json.read(post(seat + "/preview", draft("dispute", List.of())), Slip.class)
                .page();
        for (int entry = 0; entry < ENTRIES; entry++) {
            tap(draft("dispute", List.of()), dispute, null);
        }
        List<Filled> picks = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            Slip.Field pick = Json.read(post(seat + "/preview", draft("melee", picks)), Slip.class)
                    .fields()
                    .get(side);
            picks.add(new Filled(pick.key(), pick.options().get(0).id()));
        }
        combat = draft("melee", picks);
        page = Json.read(odds(), Slip.class).page();
        int fought =
                Json.read(tap(combat, page, null), MatchView.class).latest().index();
        combat = new Draft(fought, "melee", "a", page, picks, null);
    }

    /** A tick on a combat's page, which brings new odds. */
    @Benchmark
    public byte[] odds() throws IOException, InterruptedException {
        return post(seat + "/preview", combat);
    }

    /** Resolving the combat. */
    @Benchmark
    public byte[] resolve() throws IOException, InterruptedException {
        return tap(combat, page, null);
    }

    /** Correcting the first roll, which plays every later entry again. */
    @Benchmark
    public byte[] correct() throws IOException, InterruptedException {
        return tap(new Draft(early, "dispute", "a", dispute, List.of(), null), dispute, null);
    }

    private byte[] tap(Draft draft, String answered, @Nullable String option) throws IOException, InterruptedException {
        return post(seat + "/tap", new Tap(Integer.toString(number), number++, draft, answered, option, "one"));
    }

    private byte[] post(String path, Record body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.address() + "api/umpire/" + path))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.write(body)))
                .build();
        HttpResponse<byte[]> response = http.send(request, HttpResponse.BodyHandlers.ofByteArray());
        if (response.statusCode() != 200) {
            throw new IllegalStateException(new String(response.body(), StandardCharsets.UTF_8));
        }
        return response.body();
    }

    @TearDown
    public void close() throws IOException {
        server.close();
        try (Stream<Path> files = Files.walk(data)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
