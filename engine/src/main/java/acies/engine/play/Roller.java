package acies.engine.play;

import acies.engine.procedure.Outcome;

/** Resolves a battle's rolls in place of its own dice. */
public interface Roller {
    <S extends Record, O extends Outcome> O roll(Roll<S, O> roll);
}
