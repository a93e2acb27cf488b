package acies.rules.hoplite.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.Bands;
import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Key;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.rules.hoplite.troops.ClassCode;
import acies.rules.hoplite.troops.TroopType;
import acies.rules.hoplite.troops.Troops;
import acies.rules.hoplite.troops.Weapon;
import org.jspecify.annotations.Nullable;

/** One volley, by bases that have the same factor. */
public final class Shooting extends HopliteProcedure<Shooting.Volley, Casualty> {
    private static final int MOST_TOGETHER = 4;

    public record Target(
            @Key(about = "troop type") TroopType type,
            @Key(about = "the men wear armour") boolean armoured,

            @Key(about = "cannot use shields: has none, or is shot from the right or rear")
            boolean unshielded,

            @Key(about = "is more than one base deep") boolean deep,
            @Key(about = "moved over 6") boolean movedFar,
            @Key(about = "the horses wear armour") boolean horseArmour,
            @Key(about = "is in cover") boolean cover) {
        public Target {
            type.checkHorseArmour(horseArmour);
        }
    }

    public record Volley(
            @Key(name = "class", about = "the shooters' class code, such as C2C2")
            ClassCode code,

            @Key(about = "bases shooting together", min = 1, max = MOST_TOGETHER)
            int bases,

            @Key(about = "the shooters are disorganised") boolean disorganised,

            @Key(about = "the shooters' troop type, for house rules") @Nullable
            TroopType type,

            @Key(about = "the shooters' weapon, for house rules") @Nullable
            Weapon weapon,

            Target target) {
        public Volley {
            checkShoots(code);
        }

        public Volley by(int newBases) {
            return new Volley(code, newBases, disorganised, type, weapon, target);
        }
    }

    private static final Rule BASES = new Rule("", "bases shooting", Origin.PRINTED);

    private final int together;
    private final Rule factorRule;
    private final Bands<int[]> factors;
    private final Exposure exposure;
    private final Modifier deep;
    private final Modifier movedFar;
    private final Modifier openOrder;
    private final Modifier cover;
    private final Modifier disorganised;
    private final Modifier least;
    private final Modifier greatest;
    private final Rule casualtyRule;
    private final Bands<Casualty> casualties;
    private final HouseModifiers<Volley> house;
    private final RandomFactor luck;

    Shooting(RuleData data, Troops troops) {
        super("shoot", "Shooting", troops.form(Volley.class));
        RuleData shooting = data.get("shooting");
        this.together = shooting.get("together").integer(1, MOST_TOGETHER);
        this.factorRule = shooting.get("factors").rule();
        this.factors = shooting.get("factors").bands(1, ClassCode.BEST_SHOOTING, row -> row.integers(4));
        this.exposure = new Exposure(shooting);
        this.deep = modifier(shooting, "deep");
        this.movedFar = modifier(shooting, "moved-far");
        this.openOrder = modifier(shooting, "open-order");
        this.cover = modifier(shooting, "cover");
        this.disorganised = modifier(shooting, "disorganised");
        this.least = Modifier.of(shooting.get("least-factor"));
        this.greatest = Modifier.of(shooting.get("greatest-factor"));
        this.casualtyRule = shooting.get("casualties").rule();
        this.casualties = shooting.get("casualties").bands(row -> row.choice(Casualty.class));
        this.house = new HouseModifiers<>(shooting.get("modifiers"), form());
        this.luck = new RandomFactor(data);
    }

    static void checkShoots(ClassCode code) {
        if (code.shooting() == 0) {
            throw new BadInput(
                    "class " + code + " has no shooting ability; missile troops have a code such as " + code + "2");
        }
    }

    /** The most bases in one volley. */
    public int together() {
        return together;
    }

    /** The factor before the die is rolled. */
    public int factor(Volley volley) {
        Tally tally = Tally.silent();
        addFactor(volley, tally);
        return tally.sum();
    }

    private void addFactor(Volley volley, Tally tally) {
        Target target = volley.target();
        tally.add(factorRule, factors.at(volley.code().shooting())[target.type().column(target.armoured())]);
        exposure.add(target.type(), target.armoured(), target.unshielded(), target.horseArmour(), tally);
        tally.addIf(target.deep(), deep);
        tally.addIf(target.movedFar(), movedFar);
        tally.addIf(target.type().isOpen(), openOrder);
        tally.addIf(target.cover(), cover);
        tally.addIf(volley.disorganised(), disorganised);
        house.addTo(tally, volley);
    }

    @Override
    public Casualty resolve(Volley volley, Dice dice, Tally tally) {
        tally.open("shooter");
        addFactor(volley, tally);
        luck.add(volley.code().training(), dice, tally);
        tally.limit(greatest.rule(), Integer.MIN_VALUE, greatest.value());
        int factor = tally.sum(FightingFactor.FINAL);
        if (factor < least.value()) {
            tally.show(least.rule(), least.value());
            return Casualty.NONE;
        }
        return casualties.at(tally.show(casualtyRule, tally.show(BASES, volley.bases()) + factor));
    }
}
