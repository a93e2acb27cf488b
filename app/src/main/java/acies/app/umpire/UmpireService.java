package acies.app.umpire;

import acies.app.print.PrintService;
import acies.app.print.sheet.Subject;
import acies.app.server.House;
import acies.app.server.Requests;
import acies.app.server.Service;
import acies.app.server.play.Shelf;
import acies.app.umpire.wire.Draft;
import acies.app.umpire.wire.Measure;
import acies.app.umpire.wire.Named;
import acies.app.umpire.wire.NewMatch;
import acies.app.umpire.wire.Offered;
import acies.app.umpire.wire.Strike;
import acies.app.umpire.wire.Sum;
import acies.app.umpire.wire.Tap;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.record.library.HouseShelf;
import acies.record.library.Rulebook;
import acies.table.game.Ruleset;
import acies.table.geometry.Scale;
import acies.table.umpire.Ruler;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Umpired games and the calculator. A seat's link is all that a guest needs, so a phone that sleeps loses nothing. */
public final class UmpireService implements Service {
    private static final String ROOT = "/api/umpire/";
    private static final String SEAT = ROOT + "seats/{token}";
    private static final Pattern GUEST = Pattern.compile(ROOT + "seats/([0-9a-f]+)(/[a-z/]+)?");
    private static final int LONGEST_WAIT_SECONDS = 20;

    private final Shelf shelf;
    private final HouseShelf houseRules;
    private final Matches matches;

    public UmpireService(House house) {
        this.shelf = house.shelf();
        this.houseRules = new HouseShelf(house.data());
        this.matches = new Matches(shelf, house.data());
    }

    @Override
    public void addTo(RoutesConfig routes) {
        routes.get(ROOT + "games", http -> http.json(matches.list()));
        routes.post(ROOT + "games", http -> {
            NewMatch wanted = Requests.body(http, NewMatch.class);
            http.json(matches.start(wanted, houseRules.find(wanted.houseRules())));
        });
        routes.delete(ROOT + "games/{token}", http -> {
            matches.delete(seat(http));
            http.status(HttpStatus.NO_CONTENT);
        });
        routes.get(
                ROOT + "rulesets",
                http -> http.json(
                        shelf.library().rulesets().stream().map(this::offered).toList()));
        routes.post(ROOT + "calculator", http -> {
            Sum sum = Requests.body(http, Sum.class);
            Node house = houseRules.find(sum.houseRules());
            Rulebook rulebook = house == null
                    ? shelf.rulebook(sum.ruleset())
                    : shelf.library().rulebook(sum.ruleset()).with(house);
            http.json(Calculator.answer(rulebook.procedure(sum.procedure()), sum, Matches.DICE));
        });
        routes.get(SEAT, this::watch);
        routes.get(
                SEAT + "/log",
                http -> answer(
                        http,
                        (match, seat) -> match.log(
                                number(http, "last", Integer.MAX_VALUE), number(http, "count", Integer.MAX_VALUE))));
        routes.get(
                SEAT + "/survivors/{side}",
                http -> answer(http, (match, seat) -> match.survivors(Slips.side(http.pathParam("side")))));
        routes.get(SEAT + "/sheets", PrintService.inTurn(http -> {
            Archive.Seat seat = seat(http);
            PrintService.sendTableSheets(
                    http, Subject.battle(shelf.library(), matches.at(seat).staging(seat), null));
        }));
        post(routes, "/preview", Draft.class, Match::preview);
        post(routes, "/tap", Tap.class, Match::tap);
        post(routes, "/strike", Strike.class, Match::strike);
        post(routes, "/measure", Measure.class, Match::measure);
    }

    private interface Work<T> {
        Object on(Match match, Archive.Seat seat, T body);
    }

    private <T extends Record> void post(RoutesConfig routes, String path, Class<T> type, Work<T> work) {
        routes.post(SEAT + path, http -> {
            T body = Requests.body(http, type);
            answer(http, (match, seat) -> work.on(match, seat, body));
        });
    }

    private void answer(Context http, BiFunction<Match, Archive.Seat, Object> work) {
        Archive.Seat seat = seat(http);
        http.json(work.apply(matches.at(seat), seat));
    }

    private Archive.Seat seat(Context http) {
        return matches.seat(http.pathParam("token"));
    }

    /** With {@code after}, the answer waits until the game has moved on from that number. */
    private void watch(Context http) {
        Archive.Seat seat = seat(http);
        Match match = matches.at(seat);
        CompletableFuture<Boolean> moved = match.leaving(number(http, "after", 0));
        http.future(() -> moved.completeOnTimeout(false, LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)
                .thenRunAsync(() -> http.json(match.view(seat))));
    }

    private static int number(Context http, String name, int otherwise) {
        return Node.of(Place.NOWHERE, Map.of(name, Objects.requireNonNullElse(http.queryParam(name), "")))
                .get(name, otherwise)
                .integer(0, Integer.MAX_VALUE);
    }

    private Offered offered(Ruleset ruleset) {
        Rulebook rulebook = shelf.rulebook(ruleset.id());
        Scale scale = rulebook.tabletop().scale();
        Ruler usual = Ruler.usual(scale);
        return new Offered(
                ruleset.id(),
                ruleset.title(),
                scale.unit(),
                new Measure(usual.size(), usual.unit()),
                rulebook.tabletop().army(),
                rulebook.rules().procedures().stream()
                        .map(procedure -> new Named(procedure.id(), procedure.title()))
                        .toList());
    }

    @Override
    public boolean admitsGuest(Context http) {
        Matcher path = GUEST.matcher(http.path());
        return path.matches() && matches.isSeat(path.group(1));
    }

    @Override
    public void close() {
        matches.close();
    }
}
