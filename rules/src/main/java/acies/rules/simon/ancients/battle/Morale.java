package acies.rules.simon.ancients.battle;

import acies.engine.state.Side;
import acies.rules.simon.ancients.procedure.Tests;
import acies.table.geometry.Box;
import acies.table.troops.Table;
import java.util.List;

/** Units of both sides that have cause test once in a half-bound. */
record Morale(AncientBattle battle) {
    void test(Side active) {
        for (Side side : List.of(active, active.enemy())) {
            for (Unit unit : battle.table().army(side)) {
                if (battle.state().is(AncientSlots.MUST_TEST, unit)
                        && battle.table().has(unit)) {
                    test(unit);
                }
                battle.state().set(AncientSlots.MUST_TEST, unit, false);
            }
        }
    }

    void test(Unit unit) {
        if (!battle.procedures.morale().passes(battle, unit, survey(unit))) {
            int way = battle.losses.wayBack(unit);
            battle.losses.strike(unit, battle.numbers.moraleHits);
            battle.losses.fallBack(unit, way, battle.numbers.moraleFallBack);
        }
    }

    Tests.Morale survey(Unit unit) {
        Integer own = unit.spec().morale();
        return new Tests.Morale(own == null ? battle.numbers.usualMorale : own, inches(unit), unit.type());
    }

    /** To its own commander or, when he is not on the table, to the nearest other. */
    private int inches(Unit unit) {
        Table<Unit> table = battle.table();
        Unit commander = table.commander(unit);
        List<Unit> leaders = commander != null && table.has(commander)
                ? List.of(commander)
                : table.leaders(unit.side()).stream().filter(table::has).toList();
        if (leaders.isEmpty()) {
            return battle.numbers.leaderless;
        }
        double inches = battle.scenario().scale().in((double) battle.figures.distance(unit, leaders) + Box.TOUCH);
        return (int) Math.min(Tests.FURTHEST, inches);
    }
}
