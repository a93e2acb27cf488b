package acies.rules.hoplite.battle;

import acies.engine.play.Aim;
import acies.engine.play.Choice;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Step;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.table.move.Passage;
import acies.table.move.Retreat;
import java.util.List;

/** Open-order troops who are charged, and have kept their heads, may run from it. */
final class Evades extends Chapter {
    private static final Verb EVADE = new Verb("evade", "Evade", Aim.EVADE);
    private static final Verb STAND = new Verb("stand", "Stand and fight", Aim.STAND);
    private static final Event.Kind EVADES = new Event.Kind("evades", "{piece} evade {distance} from {other}.");

    /** For the side that charges. */
    final Step phase;

    private final Step ask;

    Evades(HopliteBattle battle) {
        super(battle);
        phase = battle.step("evades", task -> offer(task.side()));
        ask = battle.question("evade", task -> choose(task.piece(), task.other()));
    }

    private void offer(Side side) {
        if (battle.generals.drives(side.enemy())) {
            return;
        }
        for (Unit unit : table.troops(side.enemy(), this::mayEvade)) {
            Unit charger = battle.figures.nearest(unit, side, enemy -> unit.equals(state.get(Slots.CHARGING, enemy)));
            if (charger != null) {
                ask.push(unit, charger, 0);
            }
        }
    }

    /** Troops who have just retired had a result that allows no evade, even if they have already stopped. */
    private boolean mayEvade(Unit unit) {
        Status status = units.status(unit);
        return units.isOpen(unit)
                && (status == Status.STEADY || status.isHalted())
                && units.since(Slots.RETIRED_AT, unit) > 0
                && !battle.figures.isEngaged(unit);
    }

    private Decision choose(Unit unit, Unit charger) {
        return new Choice(
                        unit.side(),
                        "Evade",
                        () -> charger.name() + " are charging " + unit.name() + ", who may run "
                                + battle.figures.say(units.type(unit).move())
                                + ". If they are caught, they cannot fight back.")
                .offer(Order.of(EVADE, unit), () -> evade(unit, charger))
                .offer(
                        Order.of(STAND, unit),
                        () -> {},
                        () -> List.of(battle.combats.ifCharged(charger, unit, battle.charges.landing(charger, unit))));
    }

    private void evade(Unit unit, Unit charger) {
        units.stamp(Slots.EVADED_AT, unit);
        battle.figures.evade(unit, charger);
    }

    void run(Unit unit, Unit charger) {
        int bearing = table.centre(charger).bearingTo(table.centre(unit));

        Passage passage = battle.marches.pace(unit).keeping(measures.standOff);
        int distance = battle.marches.affordable(unit, bearing, units.type(unit).move());
        // They stop at the table's edge, since nobody runs off it by choice.
        int gone = (int)
                Retreat.run(table, List.of(unit), bearing, distance, passage).distance();
        state.add(Slots.MOVED, unit, gone);
        battle.tell(EVADES, unit, charger, gone);
    }
}
