package acies.rules.simon.tanks.battle;

import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.table.game.Habit;
import acies.table.game.Habits;
import acies.table.game.Tactics;
import acies.table.troops.Stand;
import org.jspecify.annotations.Nullable;

record TankTactics(TankBattle battle) implements Tactics {
    private static final Habits HABITS = Habits.USUAL
            .with(Habit.FALLING_BACK, 0.4)
            .with(Habit.WEARINESS, 5)
            .with(Habit.EXPOSURE, 0.2)
            .with(Habit.COVER, 0.33)
            .with(Habit.PROGRESS, 0.6)
            .with(Habit.CLOSING, 0.95)
            .with(Habit.THOUGHT, 3)
            .with(Habit.WEAR, 1.1)
            .with(Habit.FORESIGHT, 3);

    @Override
    public Condition condition(Stand piece) {
        return Condition.READY;
    }

    @Override
    public double wear(Stand piece) {
        // A division fights at full strength until its last box, so it is the late hits that count.
        double crossed =
                battle.sheets.wear(battle.divisions.command(battle.table().own(piece)));
        return crossed * crossed;
    }

    @Override
    public double breaksAt(Side side) {
        return (double) battle.numbers.points
                / Math.max(1, battle.numbers.pointsPerTank)
                / battle.table().army(side).size();
    }

    @Override
    public int pace(Stand piece) {
        return battle.numbers.move;
    }

    @Override
    public int reach(Stand piece) {
        return 0;
    }

    @Override
    public int range(Stand piece) {
        boolean missiles = battle.table().own(piece).spec().type().hasMissiles();
        return missiles ? 2 * battle.table().ground().table().bound() : battle.numbers.range;
    }

    @Override
    public @Nullable Roll<?, ?> clash(Stand attacker, Stand defender) {
        return null;
    }

    @Override
    public double peril(Side side) {
        return Math.min(1, (double) battle.points(side.enemy()) / battle.numbers.points);
    }

    @Override
    public int command(Stand leader) {
        return battle.numbers.command;
    }

    @Override
    public Habits habits() {
        return HABITS;
    }
}
