package acies.bots.script;

import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.procedure.Procedure;
import acies.engine.state.Side;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.troops.Stand;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Weighs a roll by the odds of the real procedure. Situations recur, so their odds are kept for all bots to use. */
public final class Judge {
    /** What troops that are wholly worn count for, beside troops that are lost. */
    public static final double WEAR = 0.6;

    private static final int BUDGET = 1300;
    private static final int SAMPLES = 200;
    private static final int MOST_KEPT = 50_000;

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
    static double favour(Roll<?, ?> roll, Side side) {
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

    /** A side's peril, with something for the wear of the troops that it has left. */
    public static double harm(TableBattle<?> view, Side side) {
        Tactics tactics = view.tactics();
        double wear = 0;
        double army = 0;
        for (Stand piece : view.table().army(side)) {
            double weight = tactics.weight(piece);
            army += weight;
            double own = view.table().has(piece) ? tactics.wear(piece) : 0;
            // Routers are counted in the peril already.
            wear += own < 1 ? weight * own : 0;
        }
        return tactics.peril(side) + WEAR * wear / Math.max(1, army) / tactics.breaksAt(side);
    }
}
