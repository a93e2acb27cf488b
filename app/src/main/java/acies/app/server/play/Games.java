package acies.app.server.play;

import acies.app.wire.Commit;
import acies.app.wire.NewGame;
import acies.app.wire.Numbered;
import acies.app.wire.Preview;
import acies.app.wire.PreviewRequest;
import acies.app.wire.SavedGame;
import acies.app.wire.Verdict;
import acies.app.wire.View;
import acies.engine.data.Words;
import acies.record.journal.Game;
import acies.record.journal.Journal;
import acies.record.library.HouseShelf;
import acies.record.store.Bookmark;
import acies.record.store.Store;
import io.javalin.http.NotFoundResponse;
import java.lang.ref.SoftReference;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All the server's games. Each has its own lock, so a thinking bot holds up only its own table. */
public final class Games {
    private static final SecureRandom RANDOM = new SecureRandom();

    /** A game's lock. The game is all on disk, so memory that is needed elsewhere may be taken from it. */
    private static final class Slot {
        private SoftReference<@Nullable Sitting> sitting = new SoftReference<>(null);
    }

    private final Shelf shelf;
    private final HouseShelf houseRules;
    private final Store store;
    private final Map<String, Slot> slots = new ConcurrentHashMap<>();

    public Games(Shelf shelf, HouseShelf houseRules, Store store) {
        this.houseRules = houseRules;
        this.shelf = shelf;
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
                        game.updated().toString()))
                .toList();
    }

    public View start(NewGame wanted) {
        long seed = wanted.seed() == null ? RANDOM.nextLong() : wanted.seed();
        Game game = Game.start(
                shelf.stage(wanted, houseRules.find(wanted.houseRules()), seed),
                seed,
                Players.named(wanted.a()),
                Players.named(wanted.b()));
        return keep(game, Words.id(Objects.requireNonNullElse(wanted.scenario(), "")));
    }

    /** Takes in a game that was played elsewhere, and gives its id. */
    public String adopt(Journal journal) {
        return keep(Game.resume(shelf.library(), journal), "").id();
    }

    /** All that has happened in a game, secrets too. */
    public Journal journal(String id) {
        return at(id, Sitting::journal);
    }

    private View keep(Game game, String scenario) {
        Players players = new Players(game);
        players.settle(false);
        String id = HexFormat.of().toHexDigits(RANDOM.nextLong());
        Bookmark bookmark = new Bookmark(scenario, 1, List.of());
        Sitting sitting = new Sitting(id, store, game, players, bookmark);
        View view = sitting.view(0);
        store.create(id, game.journal(), bookmark);
        Slot slot = new Slot();
        slot.sitting = new SoftReference<>(sitting);
        slots.putIfAbsent(id, slot);
        return view;
    }

    public View view(String id, int since) {
        return at(id, sitting -> sitting.view(since));
    }

    public Preview preview(String id, PreviewRequest request) {
        return at(id, sitting -> sitting.preview(request));
    }

    public Preview hint(String id, Numbered view) {
        return at(id, sitting -> sitting.hint(view.number()));
    }

    public View commit(String id, Commit commit, int since) {
        return at(id, sitting -> sitting.commit(commit, since));
    }

    public View undo(String id, Numbered view, int since) {
        return at(id, sitting -> sitting.undo(view.number(), since));
    }

    public View concede(String id, Numbered view, int since) {
        return at(id, sitting -> sitting.concede(view.number(), since));
    }

    /** A game that can no longer be opened can still be deleted. */
    public void delete(String id) {
        Slot slot = slots.computeIfAbsent(id, unused -> new Slot());
        synchronized (slot) {
            boolean found = store.delete(id);
            slot.sitting.clear();
            slots.remove(id, slot);
            if (!found) {
                throw unknown(id);
            }
        }
    }

    private <T> T at(String id, Function<Sitting, T> work) {
        Slot slot = slots.computeIfAbsent(id, unused -> new Slot());
        synchronized (slot) {
            Sitting sitting = slot.sitting.get();
            if (sitting == null) {
                Store.Kept kept = store.load(id);
                if (kept == null) {
                    slots.remove(id, slot);
                    throw unknown(id);
                }
                Game game = Game.resume(shelf.library(), kept.journal());
                sitting = new Sitting(id, store, game, new Players(game), kept.bookmark());
                slot.sitting = new SoftReference<>(sitting);
            }
            return work.apply(sitting);
        }
    }

    private static NotFoundResponse unknown(String id) {
        return new NotFoundResponse("There is no game " + Words.quote(id) + ".");
    }
}
