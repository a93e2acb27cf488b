package acies.engine.odds;

import acies.engine.dice.Dice;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Ending;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Solves a fight to the finish. Equal situations are merged and rounds that change nothing are divided out. All chances
 * share one denominator, found beforehand, so the sums need no reducing.
 */
final class Finish<S extends Record, O extends Outcome> {
    private static final long BUDGET = 4_000_000;
    private static final int DEEPEST = 500;
    private static final int SAMPLES = 20_000;
    private static final int LONGEST_FIGHT = 1_000;

    /** A situation that the fight can reach. */
    private static final class Stage {
        final List<Stage> next = new ArrayList<>();
        final List<BigInteger> weights = new ArrayList<>();
        /** The weight of all the rounds that change something. */
        BigInteger leaving = BigInteger.ZERO;
        /** How often each divisor can be met on one way to an ending. */
        int[] powers = new int[0];

        @Nullable
        Outcome ending;

        boolean explored;
        BigInteger reached = BigInteger.ZERO;
    }

    private final Contest<S, O> contest;
    private final Tally tally = Tally.silent();
    private final Enumerator enumerator = new Enumerator();
    private final Map<S, Stage> stages = new HashMap<>();
    private final List<Stage> endingsFirst = new ArrayList<>();
    private final Map<BigInteger, Integer> divisors = new LinkedHashMap<>();
    private long runs;

    Finish(Contest<S, O> contest) {
        this.contest = contest;
    }

    Odds odds(S start) {
        Stage first = explore(start, 0);
        return first == null
                ? Odds.from(false, Weights.sample(SAMPLES, dice -> fight(start, dice)))
                : Odds.from(true, solve(first));
    }

    private S round(S situation, Dice dice) {
        runs++;
        tally.open("");
        return contest.after(situation, contest.resolve(situation, dice, tally));
    }

    /** Null when the fight is too large to solve, or can come back to an earlier situation. */
    private @Nullable Stage explore(S situation, int depth) {
        Stage known = stages.get(situation);
        if (known != null) {
            return known.explored ? known : null;
        }
        Stage stage = new Stage();
        stages.put(situation, stage);
        stage.ending = contest.ending(situation);
        if (stage.ending == null) {
            Weights<S> rounds = depth > DEEPEST
                    ? null
                    : Weights.enumerate(enumerator, BUDGET - runs, dice -> round(situation, dice));
            if (rounds == null) {
                return null;
            }
            rounds.all().remove(situation);
            for (Map.Entry<S, BigInteger> round : rounds.all().entrySet()) {
                Stage next = explore(round.getKey(), depth + 1);
                if (next == null) {
                    return null;
                }
                link(stage, next, round.getValue());
            }
            close(stage);
        }
        stage.explored = true;
        endingsFirst.add(stage);
        return stage;
    }

    private static void link(Stage stage, Stage next, BigInteger weight) {
        stage.next.add(next);
        stage.weights.add(weight);
        stage.leaving = stage.leaving.add(weight);
        if (stage.powers.length < next.powers.length) {
            stage.powers = Arrays.copyOf(stage.powers, next.powers.length);
        }
        for (int i = 0; i < next.powers.length; i++) {
            stage.powers[i] = Math.max(stage.powers[i], next.powers[i]);
        }
    }

    private void close(Stage stage) {
        if (stage.next.isEmpty()) {
            stage.ending = Ending.STALEMATE;
            return;
        }
        int divisor = divisors.computeIfAbsent(stage.leaving, unused -> divisors.size());
        stage.powers = Arrays.copyOf(stage.powers, divisors.size());
        stage.powers[divisor]++;
    }

    private Weights<Outcome> solve(Stage first) {
        BigInteger whole = BigInteger.ONE;
        for (Map.Entry<BigInteger, Integer> divisor : divisors.entrySet()) {
            whole = whole.multiply(divisor.getKey().pow(first.powers[divisor.getValue()]));
        }
        first.reached = whole;
        Weights<Outcome> endings = new Weights<>();
        for (int i = endingsFirst.size() - 1; i >= 0; i--) {
            Stage stage = endingsFirst.get(i);
            if (stage.ending != null) {
                endings.add(stage.ending, stage.reached, whole);
                continue;
            }
            BigInteger share = stage.reached.divide(stage.leaving);
            for (int way = 0; way < stage.next.size(); way++) {
                Stage next = stage.next.get(way);
                next.reached = next.reached.add(share.multiply(stage.weights.get(way)));
            }
        }
        return endings;
    }

    private Outcome fight(S start, Dice dice) {
        S situation = start;
        for (int round = 0; round < LONGEST_FIGHT; round++) {
            Outcome ending = contest.ending(situation);
            if (ending != null) {
                return ending;
            }
            situation = round(situation, dice);
        }
        return Ending.STALEMATE;
    }
}
