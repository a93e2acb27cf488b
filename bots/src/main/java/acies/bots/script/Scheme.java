package acies.bots.script;

import acies.engine.dice.Dice;
import acies.engine.play.Amount;
import acies.engine.play.Order;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.game.Habits;
import acies.table.game.TableBattle;
import acies.table.troops.Stand;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A brief for each piece, for one turn. After that, and in all else, it plays as {@code drill}. */
public final class Scheme implements Doctrine {
    private static final Drill DRILL = new Drill();
    private static final Brief USUAL = Brief.of(Stance.USUAL);

    private final Brief[] briefs;
    private final int turn;

    private Scheme(Brief[] briefs, int turn) {
        this.briefs = briefs;
        this.turn = turn;
    }

    public static Scheme usual(TableBattle<?> view) {
        Brief[] briefs = new Brief[view.pieces().size()];
        Arrays.fill(briefs, USUAL);
        return new Scheme(briefs, view.turn());
    }

    public Scheme with(List<? extends Piece> pieces, Brief brief) {
        Scheme changed = new Scheme(briefs.clone(), turn);
        for (Piece piece : pieces) {
            changed.briefs[piece.index()] = brief;
        }
        return changed;
    }

    public Brief of(Piece piece) {
        return briefs[piece.index()];
    }

    @Override
    public boolean singlesOut(TableBattle<?> view, Side side) {
        for (Stand piece : view.table().army(side)) {
            if (view.turn() == turn && (of(piece).target() != null || of(piece).stance() == Stance.SHIFT)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public @Nullable Order order(Phase phase, Body body) {
        Brief brief = of(body.lead);
        if (phase.isDressing()) {
            return phase.view.turn() != turn || isParted(phase, body) ? null : Briefs.shift(phase, body, brief);
        }
        if (phase.endsWithOrderForAll()) {
            return Briefs.strike(phase, body, brief);
        }
        if (phase.view.turn() != turn || phase.isDeployment() || body.lead.isLeader()) {
            return DRILL.order(phase, body);
        }
        return isParted(phase, body) ? null : Briefs.order(phase, body, brief);
    }

    /** A group is split where the plan has different work for its parts. */
    private boolean isParted(Phase phase, Body body) {
        return phase.divide(body, piece -> of(piece).equals(of(body.lead)));
    }

    @Override
    public Habits habits(TableBattle<?> view) {
        return DRILL.habits(view);
    }

    @Override
    public int amount(TableBattle<?> view, Amount amount, Dice dice) {
        return DRILL.amount(view, amount, dice);
    }
}
