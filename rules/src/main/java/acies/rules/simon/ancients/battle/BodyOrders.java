package acies.rules.simon.ancients.battle;

import acies.engine.play.Order;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.move.Manoeuvres;
import acies.table.move.Move;
import acies.table.troops.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the two phases in which units are dragged have in common: who may be ordered, and together with whom. */
abstract class BodyOrders implements Manoeuvres {
    final AncientBattle battle;
    private final Side side;

    BodyOrders(AncientBattle battle, Side side) {
        this.battle = battle;
        this.side = side;
    }

    /** The reason why this phase has nothing for a unit or commander, or null. */
    abstract @Nullable String spent(Unit unit);

    @Override
    public final Side side() {
        return side;
    }

    @Override
    public final Table<Unit> table() {
        return battle.table();
    }

    @Override
    public final boolean isDivisible() {
        return true;
    }

    @Override
    public final List<List<Unit>> groups() {
        return battle.bodies(side, unit -> refuse(unit) == null);
    }

    final @Nullable String refuse(Unit unit) {
        if (battle.isOut(unit)) {
            return "Light troops that failed to retire stay where they are.";
        }
        String spent = spent(unit);
        return spent == null && battle.contacts.isEngaged(unit) ? "Units in a melee cannot move." : spent;
    }

    /** The reason why these cannot be given one order, or null. */
    final @Nullable String refuseBody(List<? extends Piece> pieces) {
        List<Unit> units = table().own(pieces);
        for (Unit unit : units) {
            String refusal = table().has(unit) ? refuse(unit) : "Pick troops that are on the table.";
            if (refusal != null) {
                return refusal;
            }
        }
        boolean together = units.size() == 1
                || (!units.isEmpty()
                        && !units.get(0).isLeader()
                        && battle.groups(units, false).size() == 1);
        return together ? null : "Pick one unit, or units of one arm that stand edge to edge and face one way.";
    }

    final Stride stride(List<? extends Piece> body, Stride.Kind kind) {
        return new Stride(battle, kind, table().own(body.get(0)));
    }

    final Move start(List<? extends Piece> body, Stride.Kind kind) {
        return new Move(table(), table().own(body), stride(body, kind));
    }

    static @Nullable String refuseExtras(Order order, boolean pieces, boolean target) {
        boolean extra = order.amount() != 0
                || (!target && order.target() != null)
                || (!pieces && !(order.pieces().isEmpty() && order.legs().isEmpty()));
        return extra ? "That order names more than it can use." : null;
    }
}
