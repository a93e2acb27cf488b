package acies.rules.hosts.procedure;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Titled;

/** One die, on whose low faces something goes wrong. */
public final class Mishap extends Titled<Bare, Result> {
    public static final Result GENERAL_LOST = new Result("lost", "{general} falls with the company", -1);
    public static final Result OWN_SIDE = new Result("own-side", "a bolt by {chariot}, back at its own side", -1);

    private final String who;
    private final Modifier worst;
    private final Rule roll;
    private final Result bad;
    private final Result good;

    private Mishap(String id, String title, String who, RuleData faces, Result bad, Result good) {
        super(id, title, Bare.form());
        this.who = who;
        this.worst = new Modifier(faces.rule(), faces.integer(0, 6));
        this.roll = new Rule(faces.rule().path(), "roll", faces.rule().origin());
        this.bad = bad;
        this.good = good;
    }

    static Mishap generalLost(RuleData generals) {
        return new Mishap(
                "general-lost",
                "General's company destroyed",
                "general",
                generals.get("lost-on"),
                GENERAL_LOST,
                new Result("escapes", "{general} escapes", 0));
    }

    static Mishap bolt(RuleData scythes) {
        return new Mishap(
                "bolt",
                "Scythed chariot hit by shooting",
                "chariot",
                scythes.get("turns-on"),
                OWN_SIDE,
                new Result("ahead", "a bolt by {chariot}, straight ahead", 0));
    }

    @Override
    public Result resolve(Bare nothing, Dice dice, Tally tally) {
        tally.open(who);
        return tally.show(roll, dice.d6()) <= tally.show(worst.rule(), worst.value()) ? bad : good;
    }
}
