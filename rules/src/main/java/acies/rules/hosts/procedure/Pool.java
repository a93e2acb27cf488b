package acies.rules.hosts.procedure;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;

/** A handful of dice that each hit on the same score, as in shooting and melee. */
final class Pool {
    private final Modifier hitsOn;
    private final Rule rolled;
    private final Rule modified;
    private final Rule needed;
    private final Rule hits;

    Pool(RuleData section) {
        RuleData score = section.get("hits-on");
        Rule rule = score.rule();
        hitsOn = new Modifier(rule, score.integer(1, 7));
        rolled = new Rule(rule.path(), "dice rolled", rule.origin());
        modified = new Rule(rule.path(), "modifier to each die", rule.origin());
        needed = new Rule(rule.path(), "face needed to hit", rule.origin());
        hits = new Rule(rule.path(), "hits", rule.origin());
    }

    int count(int dice, Tally tally) {
        return tally.show(rolled, dice);
    }

    /** The tally holds the modifiers to each die. No face hits or misses of itself, so a need of 7 never hits. */
    int roll(int count, Dice dice, Tally tally) {
        int need = tally.show(needed, hitsOn.value() - tally.sum(modified));
        return tally.show(hits, dice.successes(count, need));
    }

    static String say(int hits) {
        return hits == 1 ? "1 hit" : (hits == 0 ? "no" : Integer.toString(hits)) + " hits";
    }
}
