package acies.rules.spqr.battle;

import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.table.game.Habit;
import acies.table.game.Habits;
import acies.table.game.Tactics;
import acies.table.troops.Stand;
import acies.table.troops.Temperament;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the bots know of these troops. */
final class SpqrTactics extends Chapter implements Tactics {
    private static final Habits HABITS = Habits.USUAL
            .with(Habit.HORSE_ODDS, 0.15)
            .with(Habit.FOOT_DAUNTED, 0.1)
            .with(Habit.FIRST_STRIKE, 0.1)
            .with(Habit.OPPOSITE, 1.7)
            .with(Habit.CONVERGING, 1.2)
            .with(Habit.HORSE_AHEAD, 1)
            .with(Habit.PICKING, 0)
            .with(Habit.CLOSING, 0.85)
            .with(Habit.PURSUIT, -0.1)
            .with(Habit.LINE_ODDS, -0.1)
            .with(Habit.WEARINESS, 1.2)
            .with(Habit.ENGAGED_TARGET, 0.45)
            .with(Habit.SIDLING, 0)
            .with(Habit.BIDDING, 1)
            .with(Habit.WAITING, 0.3)
            .with(Habit.SWING, 0.8)
            .with(Habit.FALLING_BACK, 0.6)
            .with(Habit.WORN_TARGET, -0.3)
            .with(Habit.LIGHT_TARGET, 0.3)
            .with(Habit.STRAIGHT_IN, -0.05)
            .with(Habit.SEEKING, 5)
            .with(Habit.PATIENCE, 0.35)
            .with(Habit.LEADING, 1)
            .with(Habit.GENERALS_CARE, 6)
            .with(Habit.RECOVERING, 0.65)
            .with(Habit.STRIKING_FIRST, 1)
            .with(Habit.ARC, 40)
            .with(Habit.ROUGH_TARGET, -0.3)
            .with(Habit.EVADING, 0.9);

    SpqrTactics(SpqrBattle battle) {
        super(battle);
    }

    @Override
    public Condition condition(Stand piece) {
        if (piece.isLeader()) {
            return Condition.READY;
        }
        if (status.isRouting(piece) || status.isPursuing(piece)) {
            return Condition.FLEEING;
        }
        if (status.isEngaged(table.own(piece))) {
            return Condition.ENGAGED;
        }
        return status.levels(piece) > 0 ? Condition.WORN : Condition.READY;
    }

    @Override
    public double wear(Stand piece) {
        return status.isRouting(piece)
                ? 1
                : Math.min(0.9, (status.shaken(piece) + status.terrainShaken(piece) / 2.0) / 3);
    }

    @Override
    public int pace(Stand piece) {
        return piece.isLeader()
                ? measures.leaderMove
                : table.own(piece).type().move + (status.isColumn(piece) ? measures.columnBonus : 0);
    }

    @Override
    public int reach(Stand piece) {
        Base base = table.own(piece);
        if (base.isLeader() || !base.type().attacks()) {
            return 0;
        }
        return pace(piece) + (status.levels(base) > 0 || status.isColumn(base) ? 0 : measures.chargeRange(base));
    }

    @Override
    public int range(Stand piece) {
        return piece.isLeader() ? 0 : table.own(piece).type().range;
    }

    @Override
    public @Nullable Roll<?, ?> clash(Stand attacker, Stand defender) {
        return reach(attacker) == 0 || defender.isLeader()
                ? null
                : battle.survey.clash(table.own(attacker), table.own(defender));
    }

    @Override
    public @Nullable Roll<?, ?> volley(Stand shooter, Stand target) {
        return battle.survey.volley(List.of(table.own(shooter)), List.of(table.own(target)));
    }

    @Override
    public double peril(Side side) {
        return Math.max(
                0,
                Math.min(
                        1,
                        (double) battle.morale.share(side)
                                / procedures.armyMorale().breakingPoint()));
    }

    @Override
    public Temperament temperament(Side side) {
        List<Base> leaders = table.leaders(side);
        return leaders.isEmpty() ? Temperament.STEADY : leaders.get(0).leader().temperament();
    }

    @Override
    public int command(Stand leader) {
        return 0;
    }

    @Override
    public Habits habits() {
        return HABITS;
    }
}
