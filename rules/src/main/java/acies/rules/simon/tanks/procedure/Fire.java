package acies.rules.simon.tanks.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.Bans;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.rules.simon.common.Heading;
import acies.rules.simon.common.Hits;
import acies.rules.simon.common.Percentile;
import acies.rules.simon.tanks.troops.TankType;
import org.jspecify.annotations.Nullable;

/** A division fires. */
public final class Fire extends Heading<Fire.Salvo, Hits> {
    public record Salvo(
            @Key(about = "the division's Combat factor", max = Percentile.SIDES)
            int factor,

            @Key(about = "vehicles firing", min = 1, max = TankType.MOST_TANKS)
            int firing,

            @Key(about = "the target is in cover") boolean cover,

            @Key(about = "missiles fired at a target out of sight")
            boolean barrage,

            @Key(about = "the firing division's type") @Nullable
            TankType type,

            @Key(name = "enemy.type", about = "the target's type") @Nullable
            TankType enemyType) {
        public Salvo {
            if (barrage && type != null && !type.hasMissiles()) {
                throw new BadInput("only missiles can fire a barrage at a target out of sight");
            }
        }
    }

    private final Percentile d100;
    private final Rule factor;
    private final int basicVehicles;
    private final Modifier barrage;
    private final Modifier furtherVehicle;
    private final Modifier cover;
    private final HouseModifiers<Salvo> house;
    private final Bans<Salvo> bans;

    public Fire(RuleData fire, Percentile d100, Terms terms) {
        super("fire", "Fire", Form.of(Salvo.class, terms));
        RuleData modifiers = fire.get("modifiers");
        this.d100 = d100;
        this.factor = fire.rule();
        this.basicVehicles = fire.get("basic-vehicles").integer(0, TankType.MOST_TANKS);
        this.barrage = Percentile.chance(fire.get("barrage"));
        this.furtherVehicle = Modifier.of(modifiers.get("further-vehicle"));
        this.cover = Modifier.of(modifiers.get("cover"));
        this.house = new HouseModifiers<>(modifiers, form());
        this.bans = new Bans<>(fire.get("bans"), form());
    }

    @Override
    public Hits resolve(Salvo salvo, Dice dice, Tally tally) {
        tally.open("unit");
        if (salvo.barrage()) {
            boolean lands = dice.atMost(Percentile.SIDES, barrage.value());
            tally.show(barrage.rule(), barrage.value());
            if (!lands) {
                return Hits.NONE;
            }
        }
        addPoh(salvo, tally);
        return Hits.of(d100.hits(dice, tally));
    }

    private void addPoh(Salvo salvo, Tally tally) {
        tally.add(factor, salvo.factor());
        tally.addEach(Math.max(0, salvo.firing() - basicVehicles), furtherVehicle);
        tally.addIf(salvo.cover(), cover);
        house.addTo(tally, salvo);
    }

    public double meanHits(Salvo salvo) {
        Tally tally = Tally.silent();
        addPoh(salvo, tally);
        return d100.meanHits(tally) * (salvo.barrage() ? barrage.value() / (double) Percentile.SIDES : 1);
    }

    /** The house rule that forbids the salvo, or null. */
    public @Nullable String ban(Salvo salvo) {
        return bans.against(() -> salvo);
    }
}
