package acies.rules.simon.ancients.battle;

import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.table.game.Habit;
import acies.table.game.Habits;
import acies.table.game.Tactics;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import org.jspecify.annotations.Nullable;

record AncientTactics(AncientBattle battle) implements Tactics {
    private static final Habits HABITS = Habits.USUAL
            .with(Habit.LINE_ODDS, -0.15)
            .with(Habit.WEARINESS, 1)
            .with(Habit.WORN_TARGET, 0.65)
            .with(Habit.LIGHT_TARGET, -0.5)
            .with(Habit.ENGAGED_TARGET, 0.55)
            .with(Habit.OPPOSITE, 3.5)
            .with(Habit.HORSE_AHEAD, 0)
            .with(Habit.SHOOTER_ODDS, 0.5)
            .with(Habit.PATIENCE, 0.4)
            .with(Habit.SWING, 1)
            .with(Habit.ARC, 70)
            .with(Habit.THOUGHT, 1.5);

    /** Every inch from a commander costs morale, so he keeps this close. */
    private static final double NEAR = 4;

    @Override
    public Condition condition(Stand piece) {
        return battle.contacts.isEngaged(battle.table().own(piece)) ? Condition.ENGAGED : Condition.READY;
    }

    @Override
    public double wear(Stand piece) {
        Unit unit = battle.table().own(piece);
        if (unit.isLeader()) {
            return 0;
        }
        double stands = (double) battle.stands(unit) / unit.spec().bases();
        return 1 - stands * (1 - battle.sheets.wear(unit));
    }

    /** Light troops do not count toward breaking, and matter only for their fire. */
    @Override
    public double weight(Stand piece) {
        return piece.role().isLight() ? 0.4 : 1;
    }

    @Override
    public int pace(Stand piece) {
        return battle.pace(piece);
    }

    @Override
    public int reach(Stand piece) {
        return piece.isLeader() ? 0 : pace(piece) + battle.numbers.further;
    }

    /** A dash brings any target into range. */
    @Override
    public int range(Stand piece) {
        return piece.role().isLight() ? 2 * battle.table().ground().table().bound() : 0;
    }

    @Override
    public @Nullable Roll<?, ?> clash(Stand attacker, Stand defender) {
        if (attacker.isLeader() || defender.isLeader()) {
            return null;
        }
        Table<Unit> table = battle.table();
        Box target = table.box(defender);
        Box box = table.box(attacker);
        Box met = box.movedTo(target.point(target.halfDepth() + box.halfDepth(), 0), Facing.opposite(target.facing()));
        return battle.contacts.survey(table.own(attacker), met, table.own(defender), target, unit -> false);
    }

    @Override
    public double peril(Side side) {
        return Math.min(1, (double) battle.victory.unitsLost(side) / battle.victory.breakPoint(side));
    }

    @Override
    public int command(Stand leader) {
        return battle.scenario().scale().of(NEAR);
    }

    @Override
    public Habits habits() {
        return HABITS;
    }
}
