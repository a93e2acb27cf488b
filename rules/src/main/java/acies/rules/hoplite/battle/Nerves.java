package acies.rules.hoplite.battle;

import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.engine.procedure.Told;
import acies.rules.hoplite.procedure.MoraleTest;
import acies.rules.hoplite.procedure.Nerve;
import acies.table.geometry.Aspect;

/** Surveys the table for a morale test. */
final class Nerves extends Chapter {
    Nerves(HopliteBattle battle) {
        super(battle);
    }

    Roll<Nerve, MoraleTest.Result> test(Unit unit) {
        return test(unit, survey(unit, units.in(Slots.CHARGING, unit) != null, 0));
    }

    /** The test that it would take on declaring a charge. */
    Roll<Nerve, MoraleTest.Result> toCharge(Unit unit) {
        return test(unit, survey(unit, true, 0));
    }

    /** The test that it would take if one more enemy charged it. */
    Roll<Nerve, MoraleTest.Result> toStand(Unit unit) {
        return test(unit, survey(unit, false, 1));
    }

    private Roll<Nerve, MoraleTest.Result> test(Unit unit, Nerve nerve) {
        return new Roll<>(procedures.morale(), nerve, unit.side(), Cast.of("unit", unit));
    }

    Roll<Nerve, Told> pursuit(Unit unit) {
        return new Roll<>(procedures.pursuit(), survey(unit, false, 0), unit.side(), Cast.of("unit", unit));
    }

    private Nerve survey(Unit unit, boolean charging, int moreChargers) {
        int chargers = moreChargers;
        for (Unit enemy : table.army(unit.side().enemy())) {
            chargers += unit.equals(state.get(Slots.CHARGING, enemy)) ? 1 : 0;
        }
        Figures.Sight sight = battle.figures.sight(unit, units.since(Slots.ADVANCED_AT, unit) <= (charging ? 2 : 1));
        return new Nerve(
                units.type(unit),
                units.code(unit),
                sight.retiring(),
                sight.routing(),
                state.get(Slots.PUSHED_BACK, unit),
                chargers,
                rounds(unit),
                sight.advancing(),
                charging,
                sight.generalNear(),
                units.status(unit) == Status.HALTED,
                units.routs(unit),
                units.isDisorganised(unit),
                sight.flanked());
    }

    Figures.Sight sight(Unit unit, boolean advanced) {
        int retiring = 0;
        int routing = 0;
        boolean toFront = false;
        boolean outflanked = false;
        for (Unit enemy : contacts.enemies(unit)) {
            boolean ahead = contacts.edge(unit, enemy) == Aspect.FRONT;
            toFront |= ahead;
            outflanked |= !ahead;
        }
        for (Unit enemy : table.army(unit.side().enemy())) {
            Status status = units.status(enemy);
            if (status.givesGround() && table.has(enemy) && table.isWithin(unit, enemy, measures.nearEnemies)) {
                retiring += status == Status.RETIRING ? 1 : 0;
                routing += status == Status.ROUTING ? 1 : 0;
            }
            if (toFront && unit.equals(state.get(Slots.CHARGING, enemy))) {
                outflanked |= battle.charges.edgeStruck(enemy, unit) != Aspect.FRONT;
            }
        }
        return new Figures.Sight(retiring, routing, advanced, battle.generals.isNear(unit), toFront && outflanked);
    }

    /** Fatigue lasts for as long as the enemy that caused it still stands. */
    int rounds(Unit unit) {
        Unit foe = units.in(Slots.FOE, unit);
        return foe == null || units.routs(foe) ? 0 : state.get(Slots.ROUNDS, unit);
    }
}
