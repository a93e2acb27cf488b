package acies.app.umpire;

import acies.engine.dice.Dice;
import acies.engine.play.Roll;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Procedure;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Titled;
import acies.engine.procedure.Told;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** A procedure whose outcomes are put in other words. */
final class Retold<S extends Record> extends Titled<S, Told> {
    private final Procedure<S, ?> procedure;
    private final Function<Outcome, Told> words;
    private final Map<Outcome, Told> said = new HashMap<>();

    private Retold(Procedure<S, ?> procedure, Function<Outcome, Told> words) {
        super(procedure.id(), procedure.title(), procedure.form());
        this.procedure = procedure;
        this.words = words;
    }

    static <S extends Record> Roll<S, Told> of(Roll<S, ?> roll, Function<Outcome, Told> words) {
        return new Roll<>(new Retold<>(roll.procedure(), words), roll.situation(), roll.side(), roll.cast());
    }

    @Override
    public Told resolve(S situation, Dice dice, Tally tally) {
        return said.computeIfAbsent(procedure.resolve(situation, dice, tally), words);
    }
}
