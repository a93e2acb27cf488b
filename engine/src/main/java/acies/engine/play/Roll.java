package acies.engine.play;

import acies.engine.dice.Dice;
import acies.engine.odds.Odds;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Procedure;
import acies.engine.procedure.Resolution;
import acies.engine.state.Side;
import java.util.Map;

/**
 * A procedure with a situation surveyed from the table: ready to resolve, or to give odds for.
 *
 * @param side the side that an outcome's favour speaks for
 */
public record Roll<S extends Record, O extends Outcome>(Procedure<S, O> procedure, S situation, Side side, Cast cast) {
    public Odds odds() {
        return Odds.of(procedure, situation);
    }

    public Odds odds(int budget, int samples) {
        return Odds.of(procedure, situation, budget, samples);
    }

    public Resolution<O> resolve(Dice dice) {
        return Resolution.of(procedure, situation, dice);
    }

    /** The situation as the keys that {@code acies resolve} takes. */
    public Map<String, String> keys() {
        return procedure.form().write(situation);
    }
}
