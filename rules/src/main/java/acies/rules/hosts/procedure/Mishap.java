package acies.rules.hosts.procedure;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Titled;
import acies.engine.procedure.Told;
import acies.engine.procedure.Unasked;

/** One die, on whose low faces something goes wrong. */
public final class Mishap extends Titled<Unasked, Told> {
    public static final Told GENERAL_LOST = new Told("lost", "{general} falls with the company", -1);
    public static final Told OWN_SIDE = new Told("own-side", "a bolt by {chariot}, back at its own side", -1);

    private final String who;
    private final Modifier worst;
    private final Rule roll;
    private final Told bad;
    private final Told good;

    private Mishap(String id, String title, String who, RuleData faces, Told bad, Told good) {
        super(id, title, Unasked.form());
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
                new Told("escapes", "{general} escapes", 0));
    }

    static Mishap bolt(RuleData scythes) {
        return new Mishap(
                "bolt",
                "Scythed chariot hit by shooting",
                "chariot",
                scythes.get("turns-on"),
                OWN_SIDE,
                new Told("ahead", "a bolt by {chariot}, straight ahead", 0));
    }

    @Override
    public Told resolve(Unasked nothing, Dice dice, Tally tally) {
        tally.open(who);
        return tally.show(roll, dice.d6()) <= tally.show(worst.rule(), worst.value()) ? bad : good;
    }
}
