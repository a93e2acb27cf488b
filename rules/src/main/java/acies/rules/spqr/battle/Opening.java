package acies.rules.spqr.battle;

import acies.engine.play.Step;
import acies.engine.state.Side;
import acies.table.troops.Plan;

/** Before the first turn: each side deploys, where the scenario leaves that open, and gives its first orders. */
final class Opening extends Chapter {
    private final Step firstOrders;
    private final Step settle;

    Opening(SpqrBattle battle) {
        super(battle);
        firstOrders = battle.question("first-orders", task -> new FirstOrders(battle, task.side()));
        settle = battle.step("settle", task -> settle());
    }

    void begin() {
        for (Base base : battle.pieces()) {
            if (!base.isLeader()) {
                state.set(Slots.ORDER, base, usual(base));
            }
        }
        boolean bothDeploy =
                battle.scenario().a().isUnplaced() && battle.scenario().b().isUnplaced();
        Side first = bothDeploy ? battle.tempo.dispute() : Side.A;
        settle.push();
        firstOrders.push(first.enemy());
        firstOrders.push(first);
    }

    /** The order that a base has unless its player gives it another. */
    private static Standing usual(Base base) {
        Plan plan = base.badge().plan();
        if (!base.type().attacks()) {
            return Standing.HOLD;
        }
        if (base.type().isMissile() || (plan == Plan.SKIRMISH && base.type().shoots())) {
            return Standing.SKIRMISH;
        }
        return plan == Plan.HOLD || plan == Plan.REFUSE || plan == Plan.RESERVE ? Standing.HOLD : Standing.ADVANCE;
    }

    private void settle() {
        for (Side side : Side.BOTH) {
            table.troops(side).forEach(battle.footing::stand);
            for (Base leader : table.leaders(side)) {
                Base under = table.has(leader) && table.host(leader) == null
                        ? LeaderMoves.under(table, table.centre(leader))
                        : null;
                if (under != null && under.side() == side) {
                    table.join(leader, under);
                }
            }
        }
    }
}
