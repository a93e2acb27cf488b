package acies.rules.spqr.battle;

import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.state.Side;
import acies.engine.state.Whole;
import acies.rules.spqr.procedure.ArmyMorale;
import acies.rules.spqr.procedure.Chance;
import acies.rules.spqr.procedure.TempoRoll;
import acies.rules.spqr.troops.Quality;
import java.util.List;

/** The tempo phase: each general rolls his points, allots some, and bids in secret. */
final class Tempo extends Chapter {
    private static final Event.Kind BIDS = new Event.Kind("bid", "{side}: the bid was {value} TP.");
    private static final Event.Kind TAKES = new Event.Kind("tempo", "The tempo is with {side}.");

    private final Step bid;
    private final Step reveal;

    Tempo(SpqrBattle battle) {
        super(battle);
        bid = battle.question("bid", task -> new Bidding(battle, task.side()));
        reveal = battle.step("reveal-bids", task -> reveal());
    }

    void begin() {
        for (Side side : Side.BOTH) {
            roll(side);
        }
        reveal.push();
        bid.push(Side.B);
        bid.push(Side.A);
    }

    private void roll(Side side) {
        List<Base> leaders = table.leaders(side);
        List<Base> bases = table.troops(side, base -> !status.isRouting(base));
        TempoRoll.Situation army = new TempoRoll.Situation(
                bases.size(),
                leaders.isEmpty() ? Quality.AVERAGE : leaders.get(0).leader().quality(),
                battle.morale.isGeneralLost(side),
                status.morale(side) != ArmyMorale.Level.CONFIDENT);
        Cast cast = Cast.of("army", leaders.isEmpty() ? leaders : leaders.subList(0, 1));
        state.set(
                Slots.POINTS,
                side,
                battle.resolve(new Roll<>(procedures.tempo(), army, side, cast)).points());
        for (Base officer : battle.purses.officers(side)) {
            state.set(Slots.OFFICER_POINTS, officer, table.has(officer) ? measures.officerPoints : 0);
            state.set(Slots.ALLOTTED, officer, false);
            state.set(Slots.KEPT_BACK, officer, 0);
        }
        for (Base base : bases) {
            Base commander = table.commander(base);
            if (status.shaken(base) > 0 && commander != null) {
                state.add(Slots.KEPT_BACK, commander, measures.cautiousReserve);
            }
        }
    }

    private void reveal() {
        int lead = state.get(Slots.BID, Side.A) - state.get(Slots.BID, Side.B);
        for (Side side : Side.BOTH) {
            int paid = state.get(Slots.BID, side);
            state.add(Slots.POINTS, side, -paid);
            state.set(Slots.BID, side, 0);
            battle.tell(BIDS, side, paid);
        }
        Side holder;
        if (lead != 0) {
            holder = lead > 0 ? Side.A : Side.B;
        } else if (state.get(Slots.TEMPO, Whole.BATTLE) == Slots.Holder.NOBODY) {
            holder = dispute();
        } else {
            holder = status.hasTempo(Side.A) ? Side.A : Side.B;
        }
        state.set(Slots.TEMPO, Whole.BATTLE, holder.of(Slots.Holder.A, Slots.Holder.B));
        battle.tell(TAKES, holder, 0);
    }

    /** The 50% rule. */
    Side dispute() {
        return battle.resolve(new Roll<>(procedures.dispute(), new Chance.Situation(), Side.A, Cast.of("", List.of())))
                        .low()
                ? Side.A
                : Side.B;
    }
}
