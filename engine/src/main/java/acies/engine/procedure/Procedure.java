package acies.engine.procedure;

import acies.engine.dice.Dice;
import acies.engine.form.Form;

/** A pure function of a situation, the rule data and the dice. One copy serves play, odds, the umpire and the bots. */
public interface Procedure<S extends Record, O extends Outcome> {
    String id();

    String title();

    Form<S> form();

    O resolve(S situation, Dice dice, Tally tally);
}
