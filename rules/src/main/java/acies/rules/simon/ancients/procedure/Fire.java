package acies.rules.simon.ancients.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.Bans;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.rules.simon.ancients.troops.TroopType;
import acies.rules.simon.common.Heading;
import acies.rules.simon.common.Hits;
import acies.rules.simon.common.Percentile;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Light troops fire at the target that they dashed out to. */
public final class Fire extends Heading<Fire.Volley, Hits> {
    public record Volley(
            @Key(about = "the light unit's type") TroopType type,

            @Key(about = "its stands", min = 1, max = TroopType.MOST_STANDS)
            int stands,

            @Key(name = "enemy.type", about = "the target's type")
            TroopType enemyType,

            @Key(about = "the target is in cover") boolean cover) {
        public Volley {
            if (!type.isLight()) {
                throw new BadInput("only light troops fire");
            }
        }
    }

    private final Percentile d100;
    private final Modifier heavy;
    private final Modifier cover;
    private final HouseModifiers<Volley> house;
    private final Bans<Volley> bans;

    Fire(RuleData fire, Percentile d100, Terms terms) {
        super("fire", "Fire", Form.of(Volley.class, terms));
        RuleData modifiers = fire.get("modifiers");
        this.d100 = d100;
        this.heavy = Modifier.of(modifiers.get("heavy"));
        this.cover = Modifier.of(modifiers.get("cover"));
        this.house = new HouseModifiers<>(modifiers, form());
        this.bans = new Bans<>(fire.get("bans"), form());
    }

    @Override
    public Hits resolve(Volley volley, Dice dice, Tally tally) {
        return Hits.of(d100.hits(dice, poh(volley, tally)));
    }

    private Tally poh(Volley volley, Tally tally) {
        tally.open("unit");
        tally.addEach(volley.stands(), volley.type().weapon().poh());
        tally.addIf(volley.enemyType().isHeavy(), heavy);
        tally.addIf(volley.cover(), cover);
        house.addTo(tally, volley);
        return tally;
    }

    public double meanHits(Volley volley) {
        return d100.meanHits(poh(volley, Tally.silent()));
    }

    /** The house rule that forbids the volley, or null. */
    public @Nullable String ban(Supplier<Volley> volley) {
        return bans.against(volley);
    }
}
