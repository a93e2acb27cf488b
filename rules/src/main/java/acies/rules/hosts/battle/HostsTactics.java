package acies.rules.hosts.battle;

import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.rules.hosts.procedure.Contingent;
import acies.rules.hosts.procedure.Melee;
import acies.table.game.Habit;
import acies.table.game.Habits;
import acies.table.game.Tactics;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the bots are told of the troops. */
record HostsTactics(Battlefield field, Victory victory) implements Tactics {
    private static final Habits HABITS = Habits.USUAL
            .with(Habit.LINE_ODDS, 0.2)
            .with(Habit.SHOOTER_ODDS, 0.45)
            .with(Habit.ENGAGED_TARGET, 0.5)
            .with(Habit.HORSE_AHEAD, 0)
            .with(Habit.FLANKING, 0.5)
            .with(Habit.WARINESS, 0.9)
            .with(Habit.SEEKING, 8)
            .with(Habit.FOCUS, 2)
            .with(Habit.RIDING, 0.3)
            .with(Habit.OPPOSITE, 1.4)
            .with(Habit.HORSE_ODDS, 0.15)
            .with(Habit.WORN_TARGET, 0.18)
            .with(Habit.FOOT_DAUNTED, -0.45)
            .with(Habit.CLOSING, 0.8)
            .with(Habit.DARING, 0.1)
            .with(Habit.PRUDENCE, 0.2)
            .with(Habit.WINDED, 1.1)
            .with(Habit.THOUGHT, 0.8);

    @Override
    public Condition condition(Stand piece) {
        Company company = field.table().own(piece);
        if (company.isLeader()) {
            return Condition.READY;
        }
        if (field.isEngaged(company)) {
            return Condition.ENGAGED;
        }
        return RallyPhase.bar(field, company) == null ? Condition.WORN : Condition.READY;
    }

    @Override
    public double wear(Stand piece) {
        Company company = field.table().own(piece);
        return company.isLeader() ? 0 : (double) field.hits(company) / field.stamina(company);
    }

    @Override
    public int pace(Stand piece) {
        return piece.isLeader()
                ? field.book().paces().general()
                : field.table().own(piece).type().move();
    }

    @Override
    public int reach(Stand piece) {
        return piece.isLeader() || piece.role() == Role.ARTILLERY ? 0 : pace(piece);
    }

    @Override
    public int range(Stand piece) {
        return piece.isLeader() ? 0 : field.table().own(piece).type().missiles().range();
    }

    @Override
    public @Nullable Roll<?, ?> clash(Stand attacker, Stand defender) {
        if (reach(attacker) == 0 || defender.isLeader()) {
            return null;
        }
        Company a = field.table().own(attacker);
        Company b = field.table().own(defender);
        if (a.type().isScythed() || b.type().isScythed()) {
            return a.type().isScythed() ? Chariots.attempt(field, a, b) : Chariots.attempt(field, b, a);
        }
        Legions legions = new Legions(field);
        Melee.Fight fight = new Melee.Fight(alone(legions, a, true), alone(legions, b, false));
        return new Roll<>(
                field.book().rolls().melee(), fight, a.side(), Cast.of("a", a).and("b", b));
    }

    private Contingent alone(Legions legions, Company company, boolean charging) {
        boolean supported = field.table().has(company) && field.isSupported(company);
        return new Contingent(
                legions.troops(company),
                1,
                charging,
                field.inCover(company),
                false,
                field.hits(company),
                supported ? 1 : 0,
                0,
                0);
    }

    @Override
    public @Nullable Roll<?, ?> volley(Stand shooter, Stand target) {
        Volleys volleys = new Volleys(field);
        Company a = field.table().own(shooter);
        Company b = field.table().own(target);
        return volleys.ban(a, b) == null ? volleys.roll(new Volleys.Volley(List.of(a), b)) : null;
    }

    @Override
    public double peril(Side side) {
        return victory.peril(side);
    }

    @Override
    public int command(Stand leader) {
        return field.book().commandRange();
    }

    @Override
    public Habits habits() {
        return HABITS;
    }
}
