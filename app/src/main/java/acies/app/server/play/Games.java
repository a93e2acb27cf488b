package acies.app.server.play;

import acies.app.wire.NewGame;
import acies.app.wire.Pulse;
import acies.app.wire.SavedGame;
import acies.app.wire.Timeline;
import acies.app.wire.Verdict;
import acies.app.wire.View;
import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.record.journal.Game;
import acies.record.journal.Journal;
import acies.record.library.HouseShelf;
import acies.record.store.Bookmark;
import acies.record.store.Store;
import acies.record.store.StoreFailure;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.TooManyRequestsResponse;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All the server's games. Each has its own lock, so a thinking bot holds up only its own table. A <em>key</em> is a
 * game's id, which is the host's, or the id with a dash and the token of a link.
 */
public final class Games {

    private static final int NEWS_SECONDS = 25;
    private static final int MOST_LISTENERS = 200;

    /** A game's lock. The game is all on disk, so memory that is needed elsewhere may be taken from it. */
    private static final class Slot {
        private final List<CompletableFuture<Pulse>> listeners = new ArrayList<>();
        private SoftReference<@Nullable Sitting> sitting = new SoftReference<>(null);

        void announce(Pulse pulse) {
            listeners.forEach(listener -> listener.complete(pulse));
            listeners.clear();
        }
    }

    private final Shelf shelf;
    private final HouseShelf houseRules;
    private final Store store;
    private final Map<String, Slot> slots = new ConcurrentHashMap<>();

    public Games(Shelf shelf, HouseShelf houseRules, Store store) {
        this.shelf = shelf;
        this.houseRules = houseRules;
        this.store = store;
    }

    public List<SavedGame> list() {
        return store.list().stream()
                .map(game -> new SavedGame(
                        game.id(),
                        game.title(),
                        game.ruleset(),
                        game.turn(),
                        game.verdict() == null ? null : new Verdict(game.winner(), game.verdict()),
                        game.updated().toString(),
                        game.verdict() != null || !game.remote()))
                .toList();
    }

    public View start(NewGame wanted) {
        long seed = wanted.seed() == null ? Secrets.number() : wanted.seed();
        Game game = Game.start(
                shelf.stage(wanted, houseRules.find(wanted.houseRules()), seed),
                seed,
                Players.named(wanted.a()),
                Players.named(wanted.b()));
        List<Side> guests = Side.BOTH.stream()
                .filter(side -> Words.id(side.of(wanted.a(), wanted.b())).equals(Players.GUEST))
                .toList();
        return keep(game, Words.id(Objects.requireNonNullElse(wanted.scenario(), "")), wanted.seed() != null, guests);
    }

    /** Takes in a game that was played elsewhere, and gives its id. */
    public String adopt(Journal journal) {
        try {
            return keep(Game.resume(shelf.library(), journal), "", true, List.of())
                    .id();
        } catch (BadInput | StoreFailure known) {
            throw known;
        } catch (RuntimeException failure) {
            throw new BadInput("This save is damaged: the rules cannot go on from its position.");
        }
    }

    public String branch(String key, Timeline.Branch wanted) {
        Journal journal = at(
                hosts(key),
                visit -> visit.whole()
                        .branch(visit.moment(wanted.entries()), Players.named(wanted.a()), Players.named(wanted.b())));
        if (journal.verdict() != null) {
            throw new BadInput("The battle is over by then. Go back to an earlier moment.");
        }
        return adopt(journal);
    }

    /** All that has happened in a game. It holds the secrets and the seed, which are not for the asker. */
    public Journal journal(String key) {
        return at(key, Visit::journal);
    }

    private View keep(Game game, String scenario, boolean seedKnown, List<Side> guests) {
        String id = HexFormat.of().toHexDigits(Secrets.number());
        Bookmark bookmark = Bookmark.first(
                new Bookmark.Origin(scenario, Secrets.token(), seedKnown, !guests.isEmpty()),
                Chairs.first(game.heading(), guests));
        Slot slot = new Slot();
        View view = Sitting.create(id, store, game, bookmark, sitting -> {
            slot.sitting = new SoftReference<>(sitting);
            return new Visit(sitting, "").view(0);
        });
        slots.putIfAbsent(id, slot);
        return view;
    }

    /** A game that can no longer be opened can still be deleted. */
    public void delete(String key) {
        Slot slot = slots.computeIfAbsent(hosts(key), unused -> new Slot());
        synchronized (slot) {
            boolean found = store.delete(key);
            slot.sitting.clear();
            slot.announce(new Pulse(0, 0));
            slots.remove(key, slot);
            if (!found) {
                throw unknown();
            }
        }
    }

    /** The game's pulse, as soon as it is not the one known. No thread waits for it. */
    public CompletableFuture<Pulse> news(String key, Pulse known) {
        return at(key, visit -> {
            if (!visit.pulse().equals(known)) {
                return CompletableFuture.completedFuture(visit.pulse());
            }
            List<CompletableFuture<Pulse>> listeners = Objects.requireNonNull(slots.get(id(key))).listeners;
            listeners.removeIf(CompletableFuture::isDone);
            if (listeners.size() == MOST_LISTENERS) {
                throw new TooManyRequestsResponse("At most " + MOST_LISTENERS + " screens may follow one game.");
            }
            CompletableFuture<Pulse> listener =
                    new CompletableFuture<Pulse>().completeOnTimeout(known, NEWS_SECONDS, TimeUnit.SECONDS);
            listeners.add(listener);
            return listener;
        });
    }

    /** Does some work at a game while nobody else does, and tells its listeners of any change. */
    public <T> T at(String key, Function<Visit, T> work) {
        String id = id(key);
        if (key.endsWith("-")) {
            throw unknown();
        }
        Slot slot = slots.computeIfAbsent(id, unused -> new Slot());
        synchronized (slot) {
            Sitting sitting = slot.sitting.get();
            if (sitting == null) {
                Store.Kept kept = store.load(id);
                if (kept == null) {
                    slots.remove(id, slot);
                    throw unknown();
                }
                sitting = Sitting.resume(id, store, Game.resume(shelf.library(), kept.journal()), kept.bookmark());
                slot.sitting = new SoftReference<>(sitting);
            }
            Pulse before = sitting.pulse();
            T result = work.apply(new Visit(sitting, key.equals(id) ? "" : key.substring(id.length() + 1)));
            if (!sitting.pulse().equals(before)) {
                slot.announce(sitting.pulse());
            }
            return result;
        }
    }

    private static String id(String key) {
        return key.split("-", 2)[0];
    }

    private static String hosts(String key) {
        if (!key.equals(id(key))) {
            throw new ForbiddenResponse("Only the host may do that.");
        }
        return key;
    }

    /** The same for a wrong link as for a wrong id, so that a guess learns nothing. */
    static NotFoundResponse unknown() {
        return new NotFoundResponse("There is no game at this link. It may have been deleted, or the link replaced.");
    }
}
