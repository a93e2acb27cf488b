package acies.app.server.view;

import acies.app.wire.Forecast;
import acies.engine.data.Words;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.odds.Odds;
import acies.engine.play.Roll;
import acies.engine.procedure.Line;
import acies.engine.state.Side;
import acies.record.journal.Narrator;
import acies.record.journal.Throw;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.numbers.fraction.BigFraction;

/** The odds of rolls that have not been made. A drag asks for the same few many times, so they are remembered. */
public final class Forecasts {
    private static final int BUDGET = 50_000;
    private static final int SAMPLES = 5_000;
    private static final int TRIALS = 8;

    private final Side seat;
    private final Map<List<Object>, Odds> known = new HashMap<>();

    public Forecasts(Side seat) {
        this.seat = seat;
    }

    public Forecast of(Roll<?, ?> roll) {
        Odds odds = known.computeIfAbsent(
                List.of(roll.procedure(), roll.situation()), unused -> roll.odds(BUDGET, SAMPLES));
        return new Forecast(
                Narrator.title(roll),
                odds.exact(),
                odds.chances().stream()
                        .map(chance -> new Forecast.Outcome(
                                chance.outcome().id(),
                                roll.cast().tell(chance.outcome().text()),
                                chance.p().doubleValue(),
                                odds.exact() ? chance.fraction() : null,
                                roll.side() == seat
                                        ? chance.outcome().favour()
                                        : 0 - chance.outcome().favour()))
                        .collect(Collectors.toMap(
                                Forecasts::gist, outcome -> outcome, Forecasts::together, LinkedHashMap::new))
                        .values()
                        .stream()
                        .sorted(Comparator.comparingDouble(Forecast.Outcome::favour)
                                .reversed())
                        .toList(),
                Log.lines(certain(roll)));
    }

    /** The words alone are not enough, since both sides may have troops of one name. */
    private static List<Object> gist(Forecast.Outcome outcome) {
        return List.of(outcome.text(), (int) Math.signum(outcome.favour()));
    }

    /** Rows of a table that come to the same thing are shown as one. */
    private static Forecast.Outcome together(Forecast.Outcome one, Forecast.Outcome other) {
        String first = one.fraction();
        String second = other.fraction();
        String fraction = first == null || second == null
                ? null
                : Odds.fraction(BigFraction.parse(first).add(BigFraction.parse(second)));
        return new Forecast.Outcome(one.id(), one.text(), one.p() + other.p(), fraction, one.favour());
    }

    /** The lines that come out the same with the lowest dice, the highest, and a few throws between. */
    private static List<Throw.Row> certain(Roll<?, ?> roll) {
        List<Throw.Row> rows = new ArrayList<>(trial(roll, sides -> 1));
        rows.removeIf(row -> !row.dice().isEmpty() || row.kind().equals(Words.id(Line.Kind.TOTAL)));
        rows.retainAll(trial(roll, sides -> sides));
        Dice dice = new SeededDice(0);
        for (int i = 0; i < TRIALS; i++) {
            rows.retainAll(trial(roll, dice));
        }
        return rows;
    }

    private static List<Throw.Row> trial(Roll<?, ?> roll, Dice dice) {
        return Narrator.thrown(roll, roll.resolve(dice)).lines();
    }
}
