package acies.rules.hoplite.battle;

import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.table.game.Habit;
import acies.table.game.Habits;
import acies.table.game.Tactics;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import acies.table.troops.Temperament;
import org.jspecify.annotations.Nullable;

/** What the bots know of the troops. */
final class HopliteTactics extends Chapter implements Tactics {
    private static final Habits HABITS = Habits.USUAL
            .with(Habit.LINE_ODDS, 0.1)
            .with(Habit.HORSE_ODDS, 0)
            .with(Habit.SHOOTER_ODDS, 0.6)
            .with(Habit.WEARINESS, 1.6)
            .with(Habit.FIRST_STRIKE, 0.3)
            .with(Habit.HORSE_AHEAD, -0.6)
            .with(Habit.FLANKING, 1.3)
            .with(Habit.CLOSING, 0.75)
            .with(Habit.WARINESS, 0.3)
            .with(Habit.SEEKING, 4)
            .with(Habit.PURSUIT, -0.3)
            .with(Habit.FOLLOWING_UP, -0.1)
            .with(Habit.SWING, 0.3)
            .with(Habit.PATIENCE, 0.5)
            .with(Habit.STRAIGHT_IN, -0.1)
            .with(Habit.PICKING, 0.5)
            .with(Habit.FOOT_DAUNTED, -0.05)
            .with(Habit.EVADING, 0.2)
            .with(Habit.CONVERGING, 0.15)
            .with(Habit.DARING, 0.01)
            .with(Habit.TESTS, 1.2)
            .with(Habit.RALLYING, 1)
            .with(Habit.LEADING, 1)
            .with(Habit.FLANK_TARGET, 0.15)
            .with(Habit.SQUARE_ODDS, 0.35)
            .with(Habit.PRUDENCE, 0.2)
            .with(Habit.WORN_TARGET, 0.2)
            .with(Habit.FACE_TO_FACE, 0.2)
            .with(Habit.URGENCY, 3)
            .with(Habit.GENERALS_CARE, -5)
            .with(Habit.MASKED, 1)
            .with(Habit.RESTING, 0.1)
            .with(Habit.HOPE, 0.1);

    HopliteTactics(HopliteBattle battle) {
        super(battle);
    }

    @Override
    public Condition condition(Stand piece) {
        Unit unit = table.own(piece);
        if (unit.isLeader()) {
            return Condition.READY;
        }
        if (units.routs(unit)) {
            return Condition.FLEEING;
        }
        if (contacts.isEngaged(unit)) {
            return Condition.ENGAGED;
        }
        return units.isDisorganised(unit) ? Condition.WORN : Condition.READY;
    }

    @Override
    public double wear(Stand piece) {
        Unit unit = table.own(piece);
        if (unit.isLeader()) {
            return 0;
        }
        int abilityLost =
                Math.max(0, unit.card.code().fighting() - units.code(unit).fighting());
        int setbacks = state.get(Slots.PUSHED_BACK, unit) + abilityLost + (units.isDisorganised(unit) ? 2 : 0);
        return units.routs(unit) ? 1 : Math.min(0.9, 0.12 * setbacks);
    }

    @Override
    public double weight(Stand piece) {
        Unit unit = table.own(piece);
        return unit.card.bases() * (unit.card.type().isOpen() ? measures.openOrderWorth : 1);
    }

    @Override
    public int pace(Stand piece) {
        Unit unit = table.own(piece);
        return unit.isLeader() ? battle.generals.pace(unit) : units.type(unit).move();
    }

    @Override
    public int reach(Stand piece) {
        return piece.isLeader() ? 0 : units.type(table.own(piece)).charge();
    }

    /** Troops whose javelins only open their charge are not to be kept back to skirmish. */
    @Override
    public int range(Stand piece) {
        return piece.role() == Role.LINE || piece.role() == Role.HORSE
                ? 0
                : table.own(piece).card.weapon().range();
    }

    @Override
    public @Nullable Roll<?, ?> clash(Stand attacker, Stand defender) {
        return attacker.isLeader() || defender.isLeader()
                ? null
                : battle.combats.frontToFront(table.own(attacker), table.own(defender));
    }

    @Override
    public Temperament temperament(Side side) {
        return switch (battle.generals.character(side)) {
            case MANIACAL, HEROIC, HEROIC_INSPIRING -> Temperament.RASH;
            case COWARDLY, FIGUREHEAD -> Temperament.CAUTIOUS;
            case NORMAL, INSPIRING -> Temperament.STEADY;
        };
    }

    @Override
    public @Nullable Roll<?, ?> volley(Stand shooter, Stand target) {
        return battle.volleys.alone(table.own(shooter), table.own(target));
    }

    @Override
    public double peril(Side side) {
        return Math.min(1, battle.victory.lost(side) / measures.breaks);
    }

    @Override
    public int command(Stand leader) {
        return battle.generals.character(leader.side()).isHeroic() ? 0 : measures.nearGeneral;
    }

    @Override
    public Habits habits() {
        return HABITS;
    }

    @Override
    public boolean isDriven(Side side) {
        return battle.generals.drives(side);
    }
}
