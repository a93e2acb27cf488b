package acies.app.server.play;

import acies.app.server.view.Previews;
import acies.engine.data.BadInput;
import acies.engine.play.Aim;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.state.Cells;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.record.journal.Entry;
import acies.record.journal.Game;
import acies.record.journal.RealDice;
import acies.record.journal.WrittenOrder;
import acies.record.store.Bookmark;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Carries one chair's orders and dice to the game, and keeps track of what can be undone. */
final class Orderly {
    private final Viewpoint from;
    private final Sitting sitting;
    private final Game game;
    private final Notes notes;

    Orderly(Viewpoint from) {
        this.from = from;
        this.sitting = from.sitting();
        this.game = sitting.game();
        this.notes = sitting.notes();
    }

    void give(List<WrittenOrder> chain) {
        Decision decision = sitting.decision();
        if (decision == null || decision.side() != from.seat()) {
            throw new BadInput(game.battle().isOver() ? "The battle is over." : "It is not your move.");
        }
        Side seat = decision.side();
        String command = from.command();
        Shares shares = from.shares(decision);
        if (!chain.stream().allMatch(order -> shares.allows(command, order.verb(), order.pieces()))) {
            throw new BadInput("That is not for your command to order.");
        }
        Bookmark.Proposal proposal = notes.proposal;
        // To play on is to turn an offer down, or to have read the refusal of one's own.
        if (proposal != null && proposal.side().equals(seat.id()) == proposal.declined() && from.isChief()) {
            notes.proposal = proposal.declined() ? null : new Bookmark.Proposal(proposal.side(), proposal.kind(), true);
        }
        if (chain.stream().anyMatch(order -> shares.finishes(order.verb()))) {
            if (chain.size() > 1) {
                throw new BadInput(Previews.BROKEN_CHAIN);
            }
            shares.finish(command);
            playOn();
            return;
        }
        int before = game.length();
        long secrets = secretsFrom(seat);
        boolean undoable = run(chain, seat) && isAsked(seat) && secretsFrom(seat) == secrets;
        if (!undoable || !notes.mover.equals(command)) {
            notes.undo.clear();
        }
        if (undoable) {
            notes.undo.add(before);
            notes.mover = command;
        }
    }

    /** Gives the orders, plays on to the next real choice, and says whether all that can be taken back. */
    private boolean run(List<WrittenOrder> chain, Side side) {
        boolean undoable = true;
        boolean open = true;
        for (WrittenOrder written : chain) {
            // The refusal does not depend on what was rolled, so a chain cannot be used to peep at the dice.
            if (!open) {
                throw new BadInput(Previews.BROKEN_CHAIN);
            }
            Order order = written.read(game.battle());
            boolean continues = Objects.requireNonNull(game.battle().decision()).continuesAfter(order);
            Entry entry = sitting.players().give(notes, order, "", Map.of());
            // A bid may be answered by revealing a bid of nothing, which changes no secret.
            undoable &= entry != null && entry.dice().isEmpty() && order.aim() != Aim.BID;
            open = entry != null && undoable && continues && entry.agenda() == null && isAsked(side);
        }
        // Within a phase undo is itself a choice, so moving the last group does not end the phase.
        return (open && !from.shares(Objects.requireNonNull(sitting.decision())).isClosing())
                || sitting.players().settle(notes, undoable);
    }

    private boolean isAsked(Side side) {
        Decision decision = sitting.decision();
        return decision != null && decision.side() == side;
    }

    /** A digest of all that is hidden from a seat: signatures are sums, so the open slots cancel. */
    private long secretsFrom(Side seat) {
        State open = game.battle().state().copy();
        open.hideFrom(seat);
        return game.battle().signature() - Cells.signature(open);
    }

    void undo() {
        if (!from.canUndo()) {
            throw new BadInput("There is nothing to undo: undo stops at a roll, a reveal or an opponent's decision.");
        }
        game.rewind(notes.undo.remove(notes.undo.size() - 1));
        notes.ready.removeIf(mark -> mark.startsWith(from.command() + " "));
    }

    void roll(List<Integer> faces) {
        RealDice.Wanted wanted = sitting.wanted();
        if (wanted == null || !from.chair().sides().contains(wanted.side())) {
            throw new BadInput("No dice are wanted from you now.");
        }
        if (faces.size() != wanted.count() || faces.stream().anyMatch(face -> face < 1 || face > wanted.sides())) {
            throw new BadInput("Give " + wanted.count() + (wanted.count() == 1 ? " number" : " numbers") + " from 1 to "
                    + wanted.sides() + ".");
        }
        sitting.players().roll(notes, faces);
        playOn();
    }

    /** Gives whatever answers have become needless to ask for. None of them can be undone. */
    void playOn() {
        int before = game.length();
        sitting.players().settle(notes, false);
        if (game.length() != before || notes.pending != null) {
            notes.undo.clear();
        }
    }
}
