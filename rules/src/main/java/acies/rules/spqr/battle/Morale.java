package acies.rules.spqr.battle;

import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.play.Verdict;
import acies.engine.procedure.Tally;
import acies.engine.state.Side;
import acies.rules.spqr.procedure.ArmyMorale;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Army morale, and the end of the battle. */
final class Morale extends Chapter {
    private static final Event.Kind NIGHT = new Event.Kind("nightfall", "Night falls.");
    private static final List<Event.Kind> LEVELS = Stream.of(ArmyMorale.Level.values())
            .map(level -> new Event.Kind("army-" + level.id(), "{side}: " + level.text() + "."))
            .toList();

    private final Tally tally = Tally.silent();

    Morale(SpqrBattle battle) {
        super(battle);
    }

    boolean isGeneralLost(Side side) {
        return !table.leaders(side).isEmpty()
                && table.isGone(table.leaders(side).get(0));
    }

    private ArmyMorale.Situation army(Side side) {
        int[] all = new int[2];
        int[] lost = new int[2];
        for (Base base : table.army(side)) {
            if (!base.type().expendable) {
                int kind = base.isLight() ? 1 : 0;
                all[kind]++;
                lost[kind] += status.isRouting(base) || table.isGone(base) ? 1 : 0;
            }
        }
        return new ArmyMorale.Situation(all[0], all[1], lost[0], lost[1], isGeneralLost(side));
    }

    /** The percentage lost, as it would be counted now. */
    int share(Side side) {
        return procedures.armyMorale().share(army(side), tally);
    }

    void check() {
        for (Side side : Side.BOTH) {
            test(side);
        }
        Side better = better();
        if (status.morale(Side.A) == ArmyMorale.Level.BROKEN || status.morale(Side.B) == ArmyMorale.Level.BROKEN) {
            battle.end(better, Verdict.Cause.BROKEN);
        } else if (battle.turn() >= measures.nightfall) {
            battle.tell(NIGHT, null, 0);
            battle.end(better, Verdict.Cause.NIGHTFALL);
        }
    }

    /** The side at the better level, or null. */
    @Nullable
    Side better() {
        int lead = status.morale(Side.B).compareTo(status.morale(Side.A));
        return lead == 0 ? null : lead > 0 ? Side.A : Side.B;
    }

    private void test(Side side) {
        ArmyMorale.Level before = status.morale(side);
        ArmyMorale.Level level = procedures.armyMorale().level(share(side));
        if (level != before || level == ArmyMorale.Level.HOPELESS) {
            List<Base> leaders = table.leaders(side);
            Cast cast = Cast.of("army", leaders.subList(0, Math.min(1, leaders.size())));
            level = battle.resolve(new Roll<>(procedures.armyMorale(), army(side), side, cast));
        }
        if (level != before) {
            state.set(Slots.MORALE, side, level);
            battle.tell(LEVELS.get(level.ordinal()), side, 0);
        }
    }
}
