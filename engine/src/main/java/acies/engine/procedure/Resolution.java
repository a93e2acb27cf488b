package acies.engine.procedure;

import acies.engine.dice.Dice;
import acies.engine.dice.Face;
import acies.engine.dice.WatchedDice;
import java.util.ArrayList;
import java.util.List;

/** A procedure resolved once, with its working. */
public record Resolution<O extends Outcome>(O outcome, List<Line> lines) {
    public static <S extends Record, O extends Outcome> Resolution<O> of(
            Procedure<S, O> procedure, S situation, Dice dice) {
        List<Line> lines = new ArrayList<>();
        Tally tally = Tally.reportingTo(lines);
        O outcome = procedure.resolve(situation, new WatchedDice(dice, tally::saw), tally);
        tally.close();
        return new Resolution<>(outcome, List.copyOf(lines));
    }

    public List<Face> faces() {
        return lines.stream().flatMap(line -> line.faces().stream()).toList();
    }
}
