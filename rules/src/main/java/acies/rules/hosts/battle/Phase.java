package acies.rules.hosts.battle;

import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.move.Manoeuvres;
import acies.table.move.Solution;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the phases of a side's turn have in common. */
abstract class Phase implements Manoeuvres {
    final HostsBattle battle;
    final Battlefield field;
    final Table<Company> table;
    private final Side side;
    private final String ending;

    /** The ending is the label of the order that ends it. */
    Phase(HostsBattle battle, Side side, String ending) {
        this.ending = ending;
        this.battle = battle;
        this.field = battle.field();
        this.table = battle.table();
        this.side = side;
    }

    /** Why a company that is on the table cannot act in this phase, or null. */
    abstract @Nullable String bar(Company company);

    @Override
    public final Side side() {
        return side;
    }

    @Override
    public final Table<?> table() {
        return table;
    }

    @Override
    public final boolean isDivisible() {
        return true;
    }

    @Override
    public final String label(Order order) {
        return order.is(Verb.DONE) ? ending : order.label();
    }

    /** The side's companies that can act. */
    final List<Company> ready() {
        return table.troops(side, company -> bar(company) == null);
    }

    final boolean isReady(Company piece) {
        return table.has(piece) && !piece.isLeader() && bar(piece) == null;
    }

    /** The reason why some of the pieces cannot act as companies, or null. */
    final @Nullable String checkCompanies(List<Company> pieces) {
        for (Company piece : pieces) {
            if (!table.has(piece)) {
                return piece.name() + " is not on the table.";
            }
            String bar = piece.isLeader() ? "That order is for companies, not generals." : bar(piece);
            if (bar != null) {
                return bar;
            }
        }
        return pieces.isEmpty() ? "Pick the companies that the order is for." : null;
    }

    /** Refuses the parts that an order of its kind does not have. */
    static @Nullable String checkParts(Order order, boolean takesTarget, boolean takesLegs) {
        if (order.target() != null && !takesTarget) {
            return "That order takes no target.";
        }
        if (!order.legs().isEmpty() && !takesLegs) {
            return "That order is not a move.";
        }
        return order.amount() == 0 ? null : "That order takes no amount.";
    }

    /** Why a piece cannot be charged or shot at, or null. */
    final @Nullable String checkTarget(@Nullable Piece target) {
        boolean fair = target != null
                && target.side() != side
                && table.has(target)
                && !table.own(target).isLeader();
        return fair ? null : "The target must be an enemy company on the table.";
    }

    final Solution checked(Order order) {
        String refusal = check(order);
        return refusal == null ? Solution.of(order) : Solution.refused(refusal);
    }

    /** Those of a selection that can act, or all of it when none can, so that a check will say why. */
    final List<Company> able(List<? extends Stand> pieces) {
        List<Company> able = table.own(pieces);
        able.removeIf(piece -> !isReady(piece));
        return able.isEmpty() ? table.own(pieces) : able;
    }
}
