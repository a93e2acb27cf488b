package acies.record.army;

import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.record.library.Army;
import acies.record.library.Rulebook;
import acies.table.generate.ArmyList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An army from any file that holds one, or from a list.
 *
 * @param recruiter null unless it was rolled
 * @param conversion null unless it came from Meshwesh
 */
public record Intake(Army army, @Nullable Recruiter recruiter, Meshwesh.@Nullable Conversion conversion) {
    /**
     * How to roll, where the file is a list.
     *
     * @param size null for the list's standard army
     * @param stock the figures to keep to, if any
     */
    public record Wishes(
            @Nullable Integer size,
            boolean wild,
            long seed,
            @Nullable Integer year,
            @Nullable Stock stock) {}

    /** The source is an army, an army list or a Meshwesh list. */
    public static Intake of(Rulebook rulebook, Node source, Wishes wishes) {
        Meshwesh.Conversion conversion =
                Meshwesh.isList(source) ? Meshwesh.convert(rulebook, source, wishes.year()) : null;
        Node list = conversion == null ? source : conversion.list();
        Kit kit = Kit.of(rulebook);
        if (!ArmyList.isList(list)) {
            Faults faults = new Faults();
            Army army = faults.attempt(() -> Army.read(rulebook, source));
            faults.check(() -> Recruiter.of(kit, source));
            faults.raise();
            return new Intake(Objects.requireNonNull(army), null, null);
        }
        Recruiter recruiter = new Recruiter(kit, list);
        int size = Objects.requireNonNullElse(wishes.size(), recruiter.list().standard());
        Dice dice = new SeededDice(Seeds.setup(wishes.seed()));
        Stock stock = wishes.stock();
        Node rolled = stock == null
                ? recruiter.roll(size, wishes.wild(), dice)
                : new Pairing(Points.flat(kit), stock, size, false)
                        .roll(List.of(Pairing.Party.rolled(recruiter)), dice)
                        .get(0)
                        .source();
        return new Intake(Army.read(rulebook, rolled), recruiter, conversion);
    }

    /** How many of the army's draws came from a troop option. */
    public int taken(Meshwesh.Option option) {
        return recruiter == null || option.line() < 0
                ? 0
                : recruiter
                        .limits(army.units(), recruiter.size(army.source()))
                        .get(option.line())
                        .count();
    }
}
