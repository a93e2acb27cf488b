package acies.rules.hoplite.battle;

import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.procedure.Told;
import acies.engine.state.Side;
import acies.rules.hoplite.procedure.GeneralLost;

/** News of a lost general reaches one more unit in each of its side's turns, nearest first. */
final class Tidings extends Chapter {
    private static final Event.Kind HEARS = new Event.Kind("hears", "{piece} hear that {other} is lost.");
    private static final Event.Kind AVENGES =
            new Event.Kind("avenges", "{piece} swear revenge, and will take no morale test for {value} turns.");
    private static final Event.Kind FURY = new Event.Kind("fury", "{piece} rise to fighting ability {value}.");

    final Step phase;

    Tidings(HopliteBattle battle) {
        super(battle);
        phase = battle.step("news", task -> spread(task.side()));
    }

    private void spread(Side side) {
        boolean afterRout = state.is(Slots.AFTER_ROUT, side);
        boolean afterRevenge = state.is(Slots.AFTER_REVENGE, side);
        state.set(Slots.AFTER_ROUT, side, false);
        state.set(Slots.AFTER_REVENGE, side, false);
        for (Unit general : table.leaders(side)) {
            Unit unit = table.isGone(general)
                    ? battle.figures.nearest(general, side, each -> !state.is(Slots.HEARD, each) && !units.routs(each))
                    : null;
            if (unit != null) {
                state.set(Slots.HEARD, unit, true);
                battle.tell(HEARS, unit, general, 0);
                react(
                        unit,
                        new GeneralLost.News(
                                units.code(unit), afterRout, afterRevenge, state.is(Slots.UNAVENGED, side)));
            }
        }
    }

    private void react(Unit unit, GeneralLost.News news) {
        Told result = battle.resolve(new Roll<>(procedures.generalLost(), news, unit.side(), Cast.of("unit", unit)));
        if (result.equals(GeneralLost.ROUT)) {
            state.set(Slots.FREE_RALLY, unit, true);
            battle.flight.rout(unit);
        } else if (result.equals(GeneralLost.REVENGE)) {
            state.set(Slots.AFTER_REVENGE, unit.side(), true);
            state.set(Slots.FEARLESS_UNTIL, unit, units.clock() + 2 * measures.fearless + 1);
            battle.tell(AVENGES, unit, null, measures.fearless);
            if (battle.figures.isEngaged(unit)
                    && news.code().fighting() < units.type(unit).bestAbility()) {
                state.add(Slots.ABILITY, unit, 1);
                battle.tell(FURY, unit, null, state.get(Slots.ABILITY, unit));
            }
        }
    }
}
