package acies.table.umpire;

import acies.engine.state.FlagSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.PieceSlot;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.table.troops.Groups;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is in contact with whom, as the umpire has been told. */
public final class Fights<P extends Stand> {
    /** A ruleset that needs more to be remembered off the table extends it. */
    public static final Layout LAYOUT = new Layout();

    private static final PieceSlot<Piece> FOE = LAYOUT.piece(Piece.class, "foe");
    private static final FlagSlot<Piece> FOUGHT = LAYOUT.flag(Piece.class, "fought");

    /** Pieces that hang together by their contacts. */
    public record Fight<P>(List<P> ours, List<P> theirs) {}

    private final State notes;
    private final Table<P> table;

    Fights(State notes, Table<P> table) {
        this.notes = notes;
        this.table = table;
    }

    /** The enemy becomes its main one. */
    public void engage(P piece, P enemy) {
        notes.set(FOE, piece, enemy);
        if (ownFoe(enemy) == null) {
            notes.set(FOE, enemy, piece);
        }
    }

    /** Those of two sides that are still on the table are in contact. */
    public void engage(List<P> ours, List<P> theirs) {
        List<P> own = ours.stream().filter(table::has).toList();
        List<P> enemies = theirs.stream().filter(table::has).toList();
        if (!own.isEmpty() && !enemies.isEmpty()) {
            own.forEach(piece -> notes.set(FOE, piece, enemies.get(0)));
            enemies.forEach(piece -> notes.set(FOE, piece, own.get(0)));
        }
    }

    /** It leaves all its contacts. */
    public void part(P piece) {
        notes.set(FOE, piece, null);
        for (P enemy : table.army(piece.side().enemy())) {
            if (piece.equals(notes.get(FOE, enemy))) {
                notes.set(FOE, enemy, null);
            }
        }
    }

    private @Nullable P ownFoe(P piece) {
        Piece foe = notes.get(FOE, piece);
        return foe == null || !table.has(foe) ? null : table.own(foe);
    }

    /** The main one first. */
    public List<P> foes(P piece) {
        P own = ownFoe(piece);
        List<P> foes =
                table.troops(piece.side().enemy(), enemy -> piece.equals(notes.get(FOE, enemy)) && !enemy.equals(own));
        if (own != null) {
            foes.add(0, own);
        }
        return foes;
    }

    public @Nullable P main(P piece) {
        return foes(piece).stream().findFirst().orElse(null);
    }

    public boolean isEngaged(P piece) {
        return main(piece) != null;
    }

    /** They have had their round in this phase. */
    public void fought(List<P> pieces) {
        pieces.forEach(piece -> notes.set(FOUGHT, piece, true));
    }

    public boolean hasFought(P piece) {
        return notes.is(FOUGHT, piece);
    }

    void newPhase() {
        Side.BOTH.forEach(side -> table.army(side).forEach(piece -> notes.set(FOUGHT, piece, false)));
    }

    /** The fights that have had no round in this phase. */
    public List<Fight<P>> due(Side side) {
        List<P> waiting = new ArrayList<>();
        Side.BOTH.forEach(each -> waiting.addAll(table.troops(each, piece -> !hasFought(piece) && isEngaged(piece))));
        List<Fight<P>> due = new ArrayList<>();
        for (List<P> set :
                Groups.connected(waiting, (one, other) -> other.equals(ownFoe(one)) || one.equals(ownFoe(other)))) {
            if (set.size() > 1) {
                due.add(new Fight<>(
                        set.stream().filter(piece -> piece.side() == side).toList(),
                        set.stream().filter(piece -> piece.side() != side).toList()));
            }
        }
        return due;
    }
}
