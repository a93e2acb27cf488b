package acies.rules.spqr.procedure;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Terms;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;

/** One die and no modifiers: the lowest faces give one result, and the rest another. */
public final class Chance extends SpqrProcedure<Chance.Situation, Chance.Result> {
    public record Situation() {}

    public record Result(String id, String text, double favour, boolean low) implements Outcome {}

    private final Rule rule;
    private final int top;
    private final Result low;
    private final Result high;

    private Chance(String id, String title, RuleData top, Result low, Result high) {
        super(id, title, Form.of(Situation.class, Terms.NONE), top.rule().origin());
        this.rule = top.rule();
        this.top = top.integer(0, 6);
        this.low = low;
        this.high = high;
    }

    /** The 50% rule. */
    static Chance dispute(RuleData data) {
        return new Chance(
                "dispute",
                "The 50% rule",
                data.get("first-side-on"),
                new Result("a", "it goes to the first side", 1, true),
                new Result("b", "it goes to the second side", -1, false));
    }

    static Chance leaderLost(RuleData data) {
        return new Chance(
                "leader-lost",
                "Leader in a rout",
                data.get("lost-on"),
                new Result("lost", "{leader} is lost", -1, true),
                new Result("safe", "{leader} gets clear", 0, false));
    }

    @Override
    public Result resolve(Situation situation, Dice dice, Tally tally) {
        tally.open("");
        int face = tally.show(die, dice.d6());
        return face <= tally.show(rule, top) ? low : high;
    }
}
