package acies.app.server.play;

import acies.app.server.view.Sight;
import acies.app.wire.Pulse;
import acies.engine.data.BadInput;
import acies.engine.play.Decision;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.record.journal.Game;
import acies.record.journal.Journal;
import acies.record.journal.RealDice;
import acies.record.store.Bookmark;
import acies.record.store.Store;
import io.javalin.http.ConflictResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One game in memory. It changes only together with its copy on disk. For one thread at a time. */
final class Sitting {
    private static final int MOST_REMARKS = 5000;

    private final String id;
    private final Store store;
    private final Game game;
    private final Map<@Nullable Side, Sight> sights = new HashMap<>();
    private Players players;
    private Notes notes;
    private RealDice.@Nullable Wanted wanted;
    private int said;

    private Sitting(String id, Store store, Game game, Bookmark bookmark, int said) {
        this.id = id;
        this.store = store;
        this.game = game;
        this.players = new Players(game);
        this.notes = new Notes(bookmark);
        this.said = said;
    }

    /** Plays to the first real choice. The game is stored once the answer has been made from it. */
    static <T> T create(String id, Store store, Game game, Bookmark bookmark, Function<Sitting, T> answer) {
        Sitting sitting = new Sitting(id, store, game, bookmark, 0);
        sitting.players.settle(sitting.notes, false);
        T result = answer.apply(sitting);
        store.create(id, game.journal(), bookmark);
        return result;
    }

    static Sitting resume(String id, Store store, Game game, Bookmark bookmark) {
        Sitting sitting =
                new Sitting(id, store, game, bookmark, store.chat(id, 0).size());
        sitting.look();
        return sitting;
    }

    Game game() {
        return game;
    }

    Notes notes() {
        return notes;
    }

    Players players() {
        return players;
    }

    RealDice.@Nullable Wanted wanted() {
        return wanted;
    }

    Pulse pulse() {
        return new Pulse(notes.number, said);
    }

    /** What stands for the game's id in the hands of whoever has this chair. */
    String key(Bookmark.Chair chair) {
        return chair.token().isEmpty() ? id : id + "-" + chair.token();
    }

    /** Null while dice are wanted, and at the end. */
    @Nullable
    Decision decision() {
        return notes.pending == null ? game.battle().decision() : null;
    }

    Sight sight(@Nullable Side seat) {
        Decision decision = decision();
        State position = wanted == null ? game.battle().state() : wanted.position();
        return sights.computeIfAbsent(
                seat,
                unused -> decision != null && decision.side() == seat
                        ? Sight.deciding(game, decision.side())
                        : Sight.watching(game, seat, state -> state.copyFrom(position)));
    }

    private void look() {
        sights.clear();
        wanted = players.wanted(notes);
    }

    /** Makes a change and the answer to it, and then stores the change. If any of that fails, nothing has changed. */
    <T> T change(Runnable action, Supplier<T> answer) {
        Journal before = game.journal();
        Bookmark bookmark = notes.bookmark();
        boolean kept = false;
        boolean refused = false;
        try {
            action.run();
            notes.number++;
            look();
            T result = answer.get();
            store.append(id, game.journal(), Math.min(before.entries().size(), game.length()), notes.bookmark());
            kept = true;
            return result;
        } catch (BadInput refusal) {
            refused = true;
            throw refusal;
        } finally {
            if (!kept) {
                game.restore(before);
                notes = new Notes(bookmark);
                // The bots may remember moves that have now never happened.
                players = refused ? players : new Players(game);
                look();
            }
        }
    }

    void expect(int number) {
        if (number != notes.number) {
            throw new ConflictResponse("The game has moved on since that view.");
        }
    }

    List<Store.Remark> chat(int since) {
        return store.chat(id, since);
    }

    void say(Store.Remark remark) {
        if (said == MOST_REMARKS) {
            throw new BadInput("A game's chat may have at most " + MOST_REMARKS + " lines.");
        }
        store.say(id, said, remark);
        said++;
    }
}
