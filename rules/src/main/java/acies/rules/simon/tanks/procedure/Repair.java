package acies.rules.simon.tanks.procedure;

import acies.engine.data.RuleData;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Told;
import acies.rules.simon.common.Percentile;
import acies.rules.simon.common.RollUnder;
import acies.rules.simon.tanks.troops.TankType;
import org.jspecify.annotations.Nullable;

/** A tank in the Repair Zone at the end of a bound. */
public record Repair(
        @Key(about = "its division's type") @Nullable TankType type) {
    public static RollUnder<Repair> test(RuleData repair, Percentile d100, Terms terms) {
        Modifier returns = Percentile.chance(repair.get("returns"));
        return new RollUnder<>(
                d100,
                repair,
                new RollUnder.Kind<>(
                        "repair",
                        "Repair",
                        Form.of(Repair.class, terms),
                        (tank, tally) -> tally.add(returns.rule(), returns.value()),
                        new Told("returns", "a tank of {unit} is repaired", 1),
                        new Told("destroyed", "a tank of {unit} is beyond repair", -1)));
    }
}
