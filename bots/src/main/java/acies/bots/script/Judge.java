package acies.bots.script;

import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.procedure.Procedure;
import acies.engine.state.Side;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Weighs a roll by the odds of the real procedure. Situations recur, so their odds are kept for all bots to use. */
public final class Judge {

    private static final int BUDGET = 1300;
    private static final int SAMPLES = 200;
    private static final int MOST_KEPT = 100_000;

    /** Procedures are told apart by identity, since each holds its own rule data. */
    private record Question(Procedure<?, ?> procedure, Record situation) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Question same && procedure == same.procedure && situation.equals(same.situation);
        }

        @Override
        public int hashCode() {
            return 31 * System.identityHashCode(procedure) + situation.hashCode();
        }
    }

    private static final Map<Question, Double> KNOWN = new ConcurrentHashMap<>();

    private Judge() {}

    /** From -1 to 1, for the given side. */
    public static double favour(Roll<?, ?> roll, Side side) {
        Question question = new Question(roll.procedure(), roll.situation());
        Double favour = KNOWN.get(question);
        if (favour == null) {
            if (KNOWN.size() > MOST_KEPT) {
                KNOWN.clear();
            }
            favour = roll.odds(BUDGET, SAMPLES).favour();
            KNOWN.put(question, favour);
        }
        return roll.side() == side ? favour : -favour;
    }

    /** For the side that decides; 0 where the order leads to no roll. */
    static double favour(Decision decision, Order order) {
        List<Roll<?, ?>> forecast = decision.forecast(order);
        return forecast.isEmpty() ? 0 : favour(forecast.get(0), decision.side());
    }
}
