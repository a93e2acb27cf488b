package acies.rules.spqr.battle;

import acies.engine.play.Event;
import acies.engine.procedure.Tally;
import acies.engine.state.Side;
import acies.rules.spqr.procedure.OrderCost;
import acies.table.geometry.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What orders cost, and whose tempo points pay. One leader pays for the whole of an order. */
final class Purses extends Chapter {
    /** Officers' temperaments care what the points are for. */
    enum Purpose {
        ATTACK,
        OTHER,
        RALLY
    }

    private static final Event.Kind PAYS = new Event.Kind("pays", "An order to {piece} costs {value} TP.");
    private static final Event.Kind OFFICER_PAYS =
            new Event.Kind("officer-pays", "An order to {piece} costs {other} {value} TP.");

    private final Tally tally = Tally.silent();

    Purses(SpqrBattle battle) {
        super(battle);
    }

    /** One order covers all that a group does in a phase. */
    int cost(List<Base> group) {
        if (status.all(Slots.ORDERED, group)) {
            return 0;
        }
        Box bounds = table.bounds(group);
        int frontage = (bounds.width() + measures.baseWidth / 2) / measures.baseWidth;
        return cost(group, frontage, (bounds.depth() + measures.baseDepth / 2) / measures.baseDepth);
    }

    /** For a group that has had no order in this phase. */
    int cost(List<Base> group, int frontage, int depth) {
        boolean unformed = false;
        boolean officer = false;
        for (Base base : group) {
            unformed |= base.unit().isUnformed();
            officer |= status.hasLeader(base);
        }
        boolean without = !status.hasTempo(group.get(0).side());
        return procedures.orderCost().cost(new OrderCost.Situation(frontage, depth, unformed, officer, without), tally);
    }

    static Purpose purposeOf(Standing order) {
        return order == Standing.ADVANCE ? Purpose.ATTACK : Purpose.OTHER;
    }

    boolean affords(List<Base> group, int cost, Purpose purpose) {
        return cost <= state.get(Slots.POINTS, group.get(0).side()) || officer(group, cost, purpose) != null;
    }

    @Nullable
    String refusal(List<Base> group, int cost, Purpose purpose) {
        return affords(group, cost, purpose)
                ? null
                : "That order costs " + cost + " TP"
                        + (status.hasTempo(group.get(0).side()) ? "" : " without the tempo") + ", and the general has "
                        + state.get(Slots.POINTS, group.get(0).side()) + ".";
    }

    /** An officer pays if he can and will, since the general's points are good anywhere. */
    void pay(List<Base> group, int cost, Purpose purpose) {
        Base officer = officer(group, cost, purpose);
        if (officer == null) {
            state.add(Slots.POINTS, group.get(0).side(), -cost);
        } else {
            state.add(Slots.OFFICER_POINTS, officer, -cost);
        }
        if (purpose != Purpose.RALLY) {
            status.set(Slots.ORDERED, group, true);
            if (cost > 0) {
                battle.tell(officer == null ? PAYS : OFFICER_PAYS, group, officer, cost);
            }
        }
    }

    /** An officer of some of the group who is within reach of them and would pay, or null. */
    @Nullable
    Base officer(List<Base> group, int cost, Purpose purpose) {
        for (Base base : group) {
            Base officer = table.commander(base);
            if (officer != null
                    && cost > 0
                    && spare(officer, purpose) >= cost
                    && table.has(officer)
                    && battle.figures.isInCommand(officer, base)) {
                return officer;
            }
        }
        return null;
    }

    private int spare(Base officer, Purpose purpose) {
        int points = state.get(Slots.OFFICER_POINTS, officer);
        return switch (officer.leader().temperament()) {
            case RASH -> purpose == Purpose.ATTACK ? points : 0;
            case STEADY -> points;
            case CAUTIOUS -> purpose == Purpose.RALLY ? points : points - state.get(Slots.KEPT_BACK, officer);
        };
    }

    /** A side's leaders but its general, on the table or not. */
    List<Base> officers(Side side) {
        List<Base> leaders = table.leaders(side);
        return leaders.isEmpty() ? leaders : leaders.subList(1, leaders.size());
    }
}
