package acies.app.server.play;

import acies.app.server.view.Orders;
import acies.app.server.view.Previews;
import acies.app.server.view.Sight;
import acies.app.wire.Commit;
import acies.app.wire.Preview;
import acies.app.wire.PreviewRequest;
import acies.app.wire.View;
import acies.engine.data.BadInput;
import acies.engine.play.Aim;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.state.Cells;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.record.journal.Entry;
import acies.record.journal.Game;
import acies.record.journal.Journal;
import acies.record.journal.WrittenOrder;
import acies.record.store.Bookmark;
import acies.record.store.Store;
import io.javalin.http.ConflictResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** One game in memory. It changes only together with its copy on disk. For one thread at a time. */
final class Sitting {
    private final String id;
    private final Store store;
    private final Game game;
    private Players players;
    private Bookmark bookmark;
    private Sight sight;

    Sitting(String id, Store store, Game game, Players players, Bookmark bookmark) {
        this.id = id;
        this.store = store;
        this.game = game;
        this.players = players;
        this.bookmark = bookmark;
        this.sight = new Sight(game, players.seat());
    }

    Journal journal() {
        return game.journal();
    }

    View view(int since) {
        return sight.view(id, bookmark, since);
    }

    Preview preview(PreviewRequest request) {
        expect(request.number());
        return sight.preview(request);
    }

    Preview hint(int number) {
        expect(number);
        return sight.hint(players.adviser(number));
    }

    View commit(Commit commit, int since) {
        return change(commit.number(), since, before -> {
            Side seat = sight.seat();
            long secrets = secretsFrom(seat);
            boolean undoable = give(Orders.chain(commit.order()));
            List<Integer> undo = new ArrayList<>(bookmark.undo());
            undo.add(before);
            return undoable && players.seat() == seat && secretsFrom(seat) == secrets ? undo : List.of();
        });
    }

    /** Gives the orders, plays on to the next real choice, and says whether all that can be taken back. */
    private boolean give(List<WrittenOrder> chain) {
        boolean undoable = true;
        boolean open = true;
        Side side = sight.seat();
        for (WrittenOrder written : chain) {
            // The refusal does not depend on what was rolled, so a chain cannot be used to peep at the dice.
            if (!open) {
                throw new BadInput(Previews.BROKEN_CHAIN);
            }
            Order order = written.read(game.battle());
            boolean continues = Objects.requireNonNull(game.battle().decision()).continuesAfter(order);
            Entry entry = game.give(order);
            // A bid may be answered by revealing a bid of nothing, which changes no secret.
            undoable &= entry.dice().isEmpty() && order.aim() != Aim.BID;
            open = undoable && continues && entry.agenda() == null && isAsked(side);
        }
        // Within a phase undo is itself a choice, so moving the last group does not end the phase.
        return open || players.settle(undoable);
    }

    private boolean isAsked(Side side) {
        Decision decision = game.battle().decision();
        return decision != null && decision.side() == side;
    }

    /** A digest of all that is hidden from a seat: signatures are sums, so the open slots cancel. */
    private long secretsFrom(Side seat) {
        State open = game.battle().state().copy();
        open.hideFrom(seat);
        return game.battle().signature() - Cells.signature(open);
    }

    View undo(int number, int since) {
        return change(number, since, before -> {
            List<Integer> undo = bookmark.undo();
            if (undo.isEmpty()) {
                throw new BadInput(
                        "There is nothing to undo: undo stops at a roll, a reveal or an opponent's decision.");
            }
            game.rewind(undo.get(undo.size() - 1));
            return List.copyOf(undo.subList(0, undo.size() - 1));
        });
    }

    View concede(int number, int since) {
        return change(number, since, before -> {
            game.concede(sight.seat());
            return List.of();
        });
    }

    /** The action is given the journal's length, and gives the new places for undo. */
    private View change(int number, int since, IntFunction<List<Integer>> action) {
        expect(number);
        Journal before = game.journal();
        boolean kept = false;
        boolean refused = false;
        try {
            Bookmark next = new Bookmark(
                    bookmark.scenario(),
                    number + 1,
                    action.apply(before.entries().size()));
            Sight seen = new Sight(game, players.seat());
            View view = seen.view(id, next, since);
            Journal after = game.journal();
            store.append(
                    id, after, Math.min(before.entries().size(), after.entries().size()), next);
            bookmark = next;
            sight = seen;
            kept = true;
            return view;
        } catch (BadInput refusal) {
            refused = true;
            throw refusal;
        } finally {
            if (!kept) {
                game.restore(before);
                // The bots may remember moves that have now never happened.
                players = refused ? players : new Players(game);
            }
        }
    }

    private void expect(int number) {
        if (number != bookmark.number()) {
            throw new ConflictResponse("The game has moved on since that view.");
        }
    }
}
