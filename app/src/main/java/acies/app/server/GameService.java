package acies.app.server;

import acies.app.server.play.Games;
import acies.app.server.play.Visit;
import acies.app.wire.Commit;
import acies.app.wire.Faces;
import acies.app.wire.Invitation;
import acies.app.wire.Motion;
import acies.app.wire.NewGame;
import acies.app.wire.Numbered;
import acies.app.wire.PreviewRequest;
import acies.app.wire.Pulse;
import acies.app.wire.Remark;
import acies.app.wire.Standing;
import acies.app.wire.Timeline;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.record.journal.Journal;
import acies.record.save.SaveFile;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The routes of {@link acies.app.wire}. */
final class GameService implements Service {
    private static final String GAME = "/api/games/{id}";
    private static final Pattern LINKED = Pattern.compile("/api/games/[0-9a-f]{16}-[0-9a-f]{32}(/[\\w-][\\w.-]*)*");
    private static final int SAVE_MEGABYTES = 16;
    private static final int REMARKS_A_MINUTE = 60;

    private interface Asking<B> {
        Object answer(Visit visit, B body, int since);
    }

    private final ExecutorService heralds = new ThreadPoolExecutor(
            0,
            Integer.MAX_VALUE,
            1,
            TimeUnit.MINUTES,
            new SynchronousQueue<>(),
            new ThreadPoolExecutor.DiscardPolicy());
    private final House house;
    private final Games games;

    GameService(House house) {
        this.house = house;
        this.games = house.games();
    }

    /** The game itself checks the token. */
    @Override
    public boolean admitsGuest(Context http) {
        return LINKED.matcher(http.path()).matches();
    }

    @Override
    public void addTo(RoutesConfig routes) {
        routes.get("/api/catalog", http -> http.json(house.shelf().catalog()));
        routes.get("/api/scenarios/{id}", http -> http.json(house.shelf().diorama(key(http))));
        routes.get("/api/games", http -> http.json(games.list()));
        routes.post("/api/games", http -> http.json(games.start(Requests.body(http, NewGame.class))));
        routes.post(
                "/api/saves", http -> show(http, games.adopt(SaveFile.decode(Requests.json(http, SAVE_MEGABYTES)))));
        routes.delete(GAME, http -> {
            games.delete(key(http));
            http.status(HttpStatus.NO_CONTENT);
        });
        playing(routes);
        company(routes);
        afterwards(routes);
    }

    /** News that comes after this has nobody to go to, and is dropped. */
    @Override
    public void close() {
        heralds.shutdown();
    }

    private void playing(RoutesConfig routes) {
        routes.get(GAME, reading((visit, http) -> visit.view(since(http))));
        routes.post(GAME + "/preview", asking(PreviewRequest.class, (visit, body, since) -> visit.preview(body)));
        routes.post(GAME + "/hint", asking(Numbered.class, (visit, body, since) -> visit.hint(body.number())));
        routes.post(GAME + "/commit", asking(Commit.class, Visit::commit));
        routes.post(GAME + "/dice", asking(Faces.class, Visit::roll));
        routes.post(GAME + "/undo", asking(Numbered.class, (visit, body, since) -> visit.undo(body.number(), since)));
        routes.post(
                GAME + "/concede", asking(Numbered.class, (visit, body, since) -> visit.concede(body.number(), since)));
        routes.post(GAME + "/motion", asking(Motion.class, Visit::move));
        routes.post(
                GAME + "/standing",
                asking(Standing.Answers.class, (visit, body, since) -> visit.stand(body.answers(), since)));
        routes.get(
                GAME + "/rule",
                reading((visit, http) -> visit.rule(Objects.requireNonNullElse(http.queryParam("path"), ""))));
    }

    private void company(RoutesConfig routes) {
        routes.get(GAME + "/news", http -> {
            Pulse known = new Pulse(count("number", http.queryParam("number")), count("said", http.queryParam("said")));
            CompletableFuture<Pulse> news = games.news(key(http), known);
            // The answer is written by another thread, so that a slow listener cannot hold up the game's lock.
            http.future(() -> news.thenAcceptAsync(http::json, heralds));
        });
        routes.get(GAME + "/chat", reading((visit, http) -> visit.chat(since(http))));
        routes.post(GAME + "/chat", http -> {
            Routes.limit(http, REMARKS_A_MINUTE, "chat");
            asking(Remark.Message.class, (visit, body, since) -> visit.say(body))
                    .handle(http);
        });
        routes.get(GAME + "/invitations", reading((visit, http) -> visit.invitations()));
        routes.post(
                GAME + "/invitations", asking(Invitation.Command.class, (visit, body, since) -> visit.invite(body)));
        routes.delete(GAME + "/invitations/{link}", reading((visit, http) -> visit.revoke(http.pathParam("link"))));
    }

    private void afterwards(RoutesConfig routes) {
        routes.get(GAME + "/replay", reading((visit, http) -> visit.timeline()));
        routes.get(
                GAME + "/replay/{entries}",
                reading((visit, http) -> visit.past(count("entries", http.pathParam("entries")), since(http))));
        routes.post(
                GAME + "/branch",
                http -> show(http, games.branch(key(http), Requests.body(http, Timeline.Branch.class))));
        routes.get(GAME + "/save", http -> {
            Journal journal = games.at(key(http), Visit::whole);
            http.header(Header.CONTENT_DISPOSITION, "attachment")
                    .contentType(ContentType.APPLICATION_JSON)
                    .result(SaveFile.encode(journal));
        });
    }

    private void show(Context http, String id) {
        http.json(games.at(id, visit -> visit.view(0)));
    }

    private Handler reading(BiFunction<Visit, Context, Object> answer) {
        return http -> http.json(games.at(key(http), visit -> answer.apply(visit, http)));
    }

    /** The body is read before the game is locked, since it may come slowly. */
    private <B extends Record> Handler asking(Class<B> type, Asking<B> asking) {
        return http -> {
            B body = Requests.body(http, type);
            int since = since(http);
            http.json(games.at(key(http), visit -> asking.answer(visit, body, since)));
        };
    }

    private static String key(Context http) {
        return http.pathParam("id");
    }

    private static int since(Context http) {
        return count("since", http.queryParam("since"));
    }

    private static int count(String name, @Nullable String given) {
        return Node.of(Place.NOWHERE, Map.of(name, Objects.requireNonNullElse(given, "")))
                .get(name, 0)
                .integer(0, Integer.MAX_VALUE);
    }
}
