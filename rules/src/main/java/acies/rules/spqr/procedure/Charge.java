package acies.rules.spqr.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.Bands;
import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.Bans;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Listed;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import acies.rules.spqr.troops.Grade;
import acies.rules.spqr.troops.TroopType;

/** The test of nerve as a charge comes in: {@code a} charges {@code b}. */
public final class Charge extends SpqrProcedure<Charge.Situation, Charge.Result> {
    public record Party(
            @Key(about = "troop type") TroopType type,
            @Key(otherwise = "trained") Grade grade,
            boolean elite,

            @Key(about = "has a shaken level of either kind")
            boolean shaken,

            @Key(about = "unformed, which only house rules ask")
            boolean unformed) {}

    public record Situation(Party a, Party b) {
        public Situation {
            if (!a.type().attacks()) {
                throw new BadInput(a.type().name + " cannot charge");
            }
        }
    }

    /** What a house rule can test, seen from the one who rolls. A ban sees it from the charger. */
    public record View(@Key(inline = true) Party own, Party enemy, boolean charging) {}

    public enum Result implements Listed {
        FALTERS("the charge of {a} falters and halts short", -0.2),
        GOES_IN("the charge of {a} goes in", 0),
        SHAKES("the charge goes in, with a shaken level for {b}", 0.3);

        private final Told told;

        Result(String text, double favour) {
            this.told = Told.of(this, text, favour);
        }

        @Override
        public Told told() {
            return told;
        }
    }

    private final Grades grades;
    private final Modifier elite;
    private final HouseModifiers<View> house;
    private final Bands<Result> outcomes;
    private final Rule margin;
    private final Bans<View> bans;

    Charge(RuleData data, Terms terms) {
        super("charge", "Charge", Form.of(Situation.class, terms), Origin.OURS);
        RuleData modifiers = data.get("modifiers");
        Form<View> view = Form.of(View.class, terms);
        grades = Grades.read(modifiers);
        elite = Modifier.of(modifiers.get("elite"));
        house = new HouseModifiers<>(modifiers, view);
        outcomes = data.get("outcomes").bands(cell -> cell.choice(Result.class));
        margin = data.get("outcomes").rule();
        bans = new Bans<>(data.get("bans"), view);
    }

    public Bans<View> bans() {
        return bans;
    }

    @Override
    public Result resolve(Situation charge, Dice dice, Tally tally) {
        tally.open("a");
        int attack = total(new View(charge.a(), charge.b(), true), dice, tally);
        tally.open("b");
        int defence = total(new View(charge.b(), charge.a(), false), dice, tally);
        tally.open("");
        return outcomes.at(tally.show(margin, attack - defence));
    }

    private int total(View view, Dice dice, Tally tally) {
        Party own = view.own();
        Modifier factor = view.charging() ? own.type().closeAttack : own.type().closeDefence;
        tally.add(die, dice.d6());
        tally.add(factor.rule(), factor.value());
        grades.addTo(tally, own.grade());
        tally.addIf(own.elite() && !own.shaken(), elite);
        house.addTo(tally, view);
        return tally.sum();
    }
}
