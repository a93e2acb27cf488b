package acies.app.server.play;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.record.journal.Game;
import acies.record.store.Bookmark.Proposal;
import acies.table.game.Tactics;
import java.util.List;
import java.util.Map;

/** What the sides settle between themselves: a concession, a draw, and real dice. */
final class Parley {
    private enum Kind {
        DRAW,
        REAL_DICE,
        SEEDED_DICE,
        ACCEPT,
        DECLINE
    }

    private final Viewpoint from;
    private final Game game;
    private final Notes notes;
    private final Side side;

    Parley(Viewpoint from, Side side) {
        this.from = from;
        this.game = from.sitting().game();
        this.notes = from.sitting().notes();
        this.side = side;
        if (game.battle().isOver()) {
            throw new BadInput("The battle is over.");
        }
    }

    void concede() {
        game.concede(side);
        close();
    }

    void move(String kind) {
        switch (kind(kind)) {
            case DRAW -> propose(Kind.DRAW);
            case REAL_DICE -> propose(Kind.REAL_DICE);
            case SEEDED_DICE -> stopTyping();
            case ACCEPT -> grant(kind(theirs().kind()), List.of(side.enemy().id()));
            case DECLINE -> notes.proposal = new Proposal(side.enemy().id(), theirs().kind(), true);
        }
    }

    private static Kind kind(String id) {
        return Node.of(Place.NOWHERE, Map.of("kind", id)).get("kind").choice(Kind.class);
    }

    private Proposal theirs() {
        Proposal proposal = notes.proposal;
        if (proposal == null || proposal.declined() || proposal.side().equals(side.id())) {
            throw new BadInput("The other side has proposed nothing.");
        }
        return proposal;
    }

    private void propose(Kind kind) {
        boolean bot = from.sitting().players().isBot(side.enemy());
        Tactics tactics = game.battle().tactics();
        if (bot && kind == Kind.DRAW && tactics.peril(side.enemy()) <= tactics.peril(side)) {
            throw new BadInput("The computer fights on. It takes a draw only when it is the nearer to defeat.");
        }
        Proposal open = notes.proposal;
        if (bot || from.chair().sides().size() > 1) {
            grant(kind, from.chair().sides());
        } else if (open != null && !open.declined() && !open.side().equals(side.id())) {
            throw new BadInput("Answer the other side's proposal first.");
        } else {
            notes.proposal = new Proposal(side.id(), Words.id(kind), false);
        }
    }

    private void grant(Kind kind, List<String> sides) {
        notes.proposal = null;
        if (kind == Kind.DRAW) {
            game.agreeADraw();
            close();
        } else if (notes.pending != null) {
            // The seed has already given that order some dice, which would now be asked for again.
            throw new BadInput("Finish the roll that is under way first.");
        } else {
            notes.typing.removeAll(sides);
            notes.typing.addAll(sides);
        }
    }

    private void stopTyping() {
        notes.typing.removeAll(from.chair().sides());
        if (notes.pending != null) {
            from.sitting().players().roll(notes, List.of());
            new Orderly(from).playOn();
        }
    }

    private void close() {
        notes.undo.clear();
        notes.proposal = null;
        notes.pending = null;
    }
}
