package acies.rules.simon.tanks.procedure;

import acies.engine.data.Bands;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import acies.rules.simon.common.Heading;
import acies.rules.simon.common.Percentile;
import acies.rules.simon.common.RollUnder;
import acies.rules.simon.common.Survivability;
import acies.rules.simon.tanks.troops.TankType;
import org.jspecify.annotations.Nullable;

/** A division that has been hit rolls under its highest box, and on a failure rolls for its loss. */
public final class Survive extends Heading<Survive.Struck, Loss> {
    public record Struck(
            @Key(about = "the highest box left, after crossing off the hits", max = Percentile.SIDES)
            int survivability,

            @Key(about = "the division's type") @Nullable TankType type) {}

    private static final Told FAILURE = new Told("fail", "a loss to {unit}", -1);

    private final RollUnder<Struck> test;
    private final Bands<Loss> losses;

    public Survive(RuleData losses, Survivability sheet, Percentile d100, Terms terms) {
        super("survive", "Survivability", Form.of(Struck.class, terms));
        this.test = sheet.test(d100, form(), Struck::survivability, FAILURE);
        this.losses = losses.bands(1, Percentile.SIDES, Loss::read);
    }

    @Override
    public Loss resolve(Struck struck, Dice dice, Tally tally) {
        if (test.isPass(test.resolve(struck, dice, tally))) {
            return Loss.NONE;
        }
        Bands.Band<Loss> row = dice.row(Percentile.SIDES, losses);
        tally.show(row.rule(), row.value().tanks());
        return row.value();
    }
}
