package acies.rules.spqr.procedure;

import acies.engine.data.Origin;
import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.rules.spqr.troops.Grade;
import acies.rules.spqr.troops.TroopType;
import org.jspecify.annotations.Nullable;

/** An attempt to take a shaken level off a base, or to call it back from a pursuit. */
public final class Rally extends SpqrProcedure<Rally.Situation, Rally.Result> {
    public record Situation(
            @Key(otherwise = "trained") Grade grade,
            @Key(about = "a general or officer is with it") boolean leader,

            @Key(about = "troop type, which only house rules ask") @Nullable
            TroopType type,

            @Key(about = "elite, which only house rules ask")
            boolean elite) {}

    public enum Result implements Outcome {
        RALLIES,
        FAILS;

        @Override
        public String id() {
            return Words.id(this);
        }

        @Override
        public String text() {
            return this == RALLIES ? "{base} can rally" : "{base} cannot be rallied this turn";
        }

        @Override
        public double favour() {
            return this == RALLIES ? 1 : 0;
        }
    }

    private final Modifier need;
    private final Grades grades;
    private final Modifier leader;
    private final HouseModifiers<Situation> house;

    Rally(RuleData data, Terms terms) {
        super("rally", "Rally", Form.of(Situation.class, terms), Origin.OURS);
        RuleData modifiers = data.get("modifiers");
        need = Modifier.of(data.get("need"));
        grades = Grades.read(modifiers);
        leader = Modifier.of(modifiers.get("leader"));
        house = new HouseModifiers<>(modifiers, form());
    }

    @Override
    public Result resolve(Situation base, Dice dice, Tally tally) {
        tally.open("base");
        tally.add(die, dice.d6());
        grades.addTo(tally, base.grade());
        tally.addIf(base.leader(), leader);
        house.addTo(tally, base);
        return tally.sum() >= tally.show(need.rule(), need.value()) ? Result.RALLIES : Result.FAILS;
    }
}
