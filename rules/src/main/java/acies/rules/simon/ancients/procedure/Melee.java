package acies.rules.simon.ancients.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.engine.state.Piece;
import acies.rules.simon.common.Heading;
import acies.rules.simon.common.Percentile;

/** Two units in contact roll for hits on each other. */
public final class Melee extends Heading<Melee.Pair, Blows> {
    public record Pair(Fighter a, Fighter b) {
        public Pair {
            if ((a.flank() && b.flank()) || (a.uphill() && b.uphill()) || (a.busy() && b.busy())) {
                throw new BadInput("only one of the two can be on a flank, uphill or busy");
            }
        }
    }

    /** A melee as house modifiers see it, from the side that rolls. */
    public record Stroke(@Key(inline = true) Fighter own, Fighter enemy) {}

    private final Percentile d100;
    private final Modifier base;
    private final Modifier aLevel;
    private final Modifier flank;
    private final Modifier uphill;
    private final HouseModifiers<Stroke> house;

    Melee(RuleData melee, Percentile d100, Terms terms) {
        super("melee", "Melee", Form.of(Pair.class, terms));
        this.d100 = d100;
        this.base = Percentile.chance(melee.get("base"));
        this.aLevel = Percentile.chance(melee.get("a-level"));
        this.flank = inLevels(melee.get("flank"));
        this.uphill = inLevels(melee.get("uphill"));
        this.house = new HouseModifiers<>(melee.get("modifiers"), Form.of(Stroke.class, terms));
    }

    private Modifier inLevels(RuleData levels) {
        return new Modifier(levels.rule(), levels.integer(-20, 20) * aLevel.value());
    }

    @Override
    public Blows resolve(Pair pair, Dice dice, Tally tally) {
        return new Blows(strike("a", pair.a(), pair.b(), dice, tally), strike("b", pair.b(), pair.a(), dice, tally));
    }

    private int strike(String who, Fighter own, Fighter enemy, Dice dice, Tally tally) {
        if (own.busy()) {
            return 0;
        }
        tally.open(who);
        Modifier level = own.type().level();
        tally.show(level.rule(), level.value());
        tally.add(base.rule(), base.value());
        tally.addEach(level.value() - enemy.type().level().value(), aLevel);
        tally.addEach(Boolean.compare(own.flank(), enemy.flank()), flank);
        tally.addEach(Boolean.compare(own.uphill(), enemy.uphill()), uphill);
        house.addTo(tally, new Stroke(own, enemy));
        return d100.hits(dice, tally);
    }

    public Roll<Pair, Blows> between(Piece a, Piece b, Pair pair) {
        return new Roll<>(this, pair, a.side(), Cast.of("a", a).and("b", b));
    }
}
