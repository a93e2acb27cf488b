package acies.rules.hoplite.procedure;

import acies.engine.data.Bands;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.engine.dice.Dice;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Unasked;
import acies.rules.hoplite.troops.Troops;

/** A general with no unit strikes at his attackers, and they at him. */
public final class FightAlone extends HopliteProcedure<Unasked, FightAlone.Result> {
    public enum Fate {
        STANDS,
        WITHDRAWS,
        DIES
    }

    public record Result(boolean kills, Fate fate) implements Outcome {
        @Override
        public String id() {
            return (kills ? "kills-" : "") + Words.id(fate);
        }

        @Override
        public String text() {
            return "{general} " + (kills ? "kills a base, and " : "") + Words.id(fate);
        }

        @Override
        public double favour() {
            return (kills ? 0.3 : 0) - (fate == Fate.DIES ? 1 : 0);
        }
    }

    private final Modifier kills;
    private final Rule reply;
    private final Bands<Fate> fates;

    FightAlone(RuleData generals, Troops troops) {
        super("fight-alone", "The general fights alone", Unasked.form());
        RuleData alone = generals.get("alone");
        this.kills = Modifier.of(alone.get("kills"));
        this.reply = alone.get("results").rule();
        this.fates = alone.get("results").bands(1, 6, row -> row.choice(Fate.class));
    }

    @Override
    public Result resolve(Unasked nothing, Dice dice, Tally tally) {
        tally.open("general");
        boolean killed = tally.show(DIE, dice.d6()) >= tally.show(kills.rule(), kills.value());
        tally.open("attacker");
        return new Result(killed, fates.at(tally.show(reply, dice.d6())));
    }
}
