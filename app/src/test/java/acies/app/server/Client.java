package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.wire.Commit;
import acies.app.wire.NewGame;
import acies.app.wire.Numbered;
import acies.app.wire.Order;
import acies.app.wire.Piece;
import acies.app.wire.Point;
import acies.app.wire.Preview;
import acies.app.wire.PreviewRequest;
import acies.app.wire.Problem;
import acies.app.wire.Prompt;
import acies.app.wire.View;
import acies.record.library.Library;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** A server of the test's own, used as the page uses it. */
final class Client implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final JsonMapper JSON = JsonMapper.shared();

    private final String address;
    private final Runnable stop;

    Client(Path data) {
        this(Server.Settings.local(data));
    }

    Client(Server.Settings settings) {
        Server server = Server.start(settings);
        this.address = server.address();
        this.stop = server::close;
    }

    /** For a server that the test started as a process. */
    Client(String address, Runnable stop) {
        this.address = address;
        this.stop = stop;
    }

    /** One scenario of each ruleset. */
    static Stream<String> scenarios() {
        Library library = Library.standard();
        return library.rulesets().stream()
                .flatMap(ruleset -> library.scenarios(ruleset.id()).stream().limit(1));
    }

    HttpResponse<String> send(String method, String path, Object body) {
        String text = body instanceof String raw ? raw : JSON.writeValueAsString(body);
        try {
            return HTTP.send(
                    HttpRequest.newBuilder(URI.create(address + "api/" + path))
                            .header("Content-Type", "application/json")
                            .method(method, HttpRequest.BodyPublishers.ofString(text))
                            .build(),
                    HttpResponse.BodyHandlers.ofString());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }

    <T> T get(String path, Class<T> type) {
        return read(send("GET", path, ""), type);
    }

    <T> T post(String path, Object body, Class<T> type) {
        return read(send("POST", path, body), type);
    }

    private static <T> T read(HttpResponse<String> response, Class<T> type) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return JSON.readValue(response.body(), type);
    }

    void refuses(String method, String path, Object body, int status, String cause) {
        HttpResponse<String> response = send(method, path, body);
        assertThat(JSON.readValue(response.body(), Problem.class).message()).contains(cause);
        assertThat(response.statusCode()).isEqualTo(status);
    }

    View start(String scenario, String a, String b) {
        return post("games", new NewGame(scenario, null, null, a, b, 7L, null), View.class);
    }

    View again(View view) {
        return get("games/" + view.id(), View.class);
    }

    View commit(View view, Order order) {
        return post("games/" + view.id() + "/commit", new Commit(view.number(), order), View.class);
    }

    View undo(View view) {
        return post("games/" + view.id() + "/undo", new Numbered(view.number()), View.class);
    }

    Preview wish(View view, List<String> pieces, Point point, String target) {
        PreviewRequest.Wish wish = new PreviewRequest.Wish(pieces, point, null, target);
        return post("games/" + view.id() + "/preview", new PreviewRequest(view.number(), null, wish), Preview.class);
    }

    /** Drags pieces so many millimetres up the page. */
    Preview push(View view, List<String> ids, double distance) {
        List<Piece> pieces =
                view.pieces().stream().filter(piece -> ids.contains(piece.id())).toList();
        double x = pieces.stream().mapToDouble(Piece::x).average().orElseThrow();
        double y = pieces.stream().mapToDouble(Piece::y).average().orElseThrow();
        return wish(view, ids, new Point(x, y - distance), null);
    }

    /** Ends the phase, or else takes the first answer. */
    View pass(View view) {
        return commit(view, passing(view.prompt()));
    }

    static Order passing(Prompt prompt) {
        if (!prompt.amounts().isEmpty() && prompt.offers().isEmpty()) {
            return prompt.amounts().get(0).order();
        }
        return prompt.offers().stream()
                .filter(offer -> offer.aim().equals("pass"))
                .findFirst()
                .orElse(prompt.offers().get(0))
                .order();
    }

    View passUntil(View start, Predicate<Prompt> wanted) {
        View view = start;
        while (!wanted.test(view.prompt())) {
            view = pass(view);
        }
        return view;
    }

    /** Marathon at the Athenians' first movement phase. */
    View marching() {
        return passUntil(
                start("marathon", "human", "hold"),
                prompt -> prompt.zone() == null && prompt.groups().size() > 3);
    }

    @Override
    public void close() {
        stop.run();
    }
}
