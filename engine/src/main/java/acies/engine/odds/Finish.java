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
 * share one denominator, found beforehand, so the sums need no reducing. A fight that can come back to an earlier
 * situation has no such denominator, and is left to {@link Loops}.
 */
final class Finish<S extends Record, O extends Outcome> {
    private static final int DEEPEST = 500;
    private static final int MOST_STAGES = 100_000;
    private static final int MOST_LOOPED_STAGES = 2_000;

    /** Long fights of unlike rounds have denominators so long that adding them takes more than anyone would wait for. */
    private static final long DIGIT_WORK_PER_RUN = 4_000;

    private static final int LONGEST_FIGHT = 1_000;

    private final Contest<S, O> contest;
    private final Tally tally = Tally.silent();
    private final Enumerator enumerator = new Enumerator();
    private final Map<S, Stage<S>> stages = new HashMap<>();
    private final List<Stage<S>> endingsFirst = new ArrayList<>();
    private final Map<BigInteger, Integer> divisors = new LinkedHashMap<>();
    private final long budget;
    private long runs;
    private long links;
    private boolean loops;

    Finish(Contest<S, O> contest, long budget) {
        this.budget = budget;
        this.contest = contest;
    }

    Odds odds(S start, int fights) {
        Stage<S> first = stage(start);
        Weights<Outcome> endings = explore(first, 0) ? exact(first) : null;
        return endings == null
                ? Odds.from(false, Weights.sample(fights, dice -> fight(start, dice)))
                : Odds.from(true, endings);
    }

    private @Nullable Weights<Outcome> exact(Stage<S> first) {
        if (loops) {
            return new Loops<>(endingsFirst).solve(budget);
        }
        return links * bits(first) <= budget * DIGIT_WORK_PER_RUN ? solve(first) : null;
    }

    private Stage<S> stage(S situation) {
        return stages.computeIfAbsent(situation, Stage::new);
    }

    private S round(S situation, Dice dice) {
        runs++;
        tally.open("");
        return contest.after(situation, contest.resolve(situation, dice, tally));
    }

    /** False when the fight is too large to solve. */
    private boolean explore(Stage<S> stage, int depth) {
        if (stage.entered) {
            loops |= !stage.explored;
            return true;
        }
        stage.entered = true;
        stage.ending = contest.ending(stage.situation);
        if (stage.ending == null) {
            Weights<Stage<S>> rounds = depth > DEEPEST || stages.size() > (loops ? MOST_LOOPED_STAGES : MOST_STAGES)
                    ? null
                    : Weights.enumerate(enumerator, budget - runs, dice -> stage(round(stage.situation, dice)));
            if (rounds == null) {
                return false;
            }
            rounds.forEach((next, weight) -> {
                if (!next.equals(stage)) {
                    stage.next.add(next);
                    stage.weights.add(weight);
                    stage.leaving = stage.leaving.add(weight);
                }
            });
            for (Stage<S> next : stage.next) {
                if (!explore(next, depth + 1)) {
                    return false;
                }
                inherit(stage, next);
            }
            links += stage.next.size();
            close(stage);
        }
        stage.explored = true;
        endingsFirst.add(stage);
        return true;
    }

    private void inherit(Stage<S> stage, Stage<S> next) {
        if (stage.powers.length < next.powers.length) {
            stage.powers = Arrays.copyOf(stage.powers, next.powers.length);
        }
        for (int i = 0; i < next.powers.length; i++) {
            stage.powers[i] = Math.max(stage.powers[i], next.powers[i]);
        }
    }

    private void close(Stage<S> stage) {
        if (stage.next.isEmpty()) {
            stage.ending = Ending.STALEMATE;
            return;
        }
        int divisor = divisors.computeIfAbsent(stage.leaving, unused -> divisors.size());
        stage.powers = Arrays.copyOf(stage.powers, divisors.size());
        stage.powers[divisor]++;
    }

    /** The length of the common denominator. */
    private long bits(Stage<S> first) {
        return divisors.entrySet().stream()
                .mapToLong(divisor -> (long) divisor.getKey().bitLength() * first.powers[divisor.getValue()])
                .sum();
    }

    private Weights<Outcome> solve(Stage<S> first) {
        BigInteger whole = BigInteger.ONE;
        for (Map.Entry<BigInteger, Integer> divisor : divisors.entrySet()) {
            whole = whole.multiply(divisor.getKey().pow(first.powers[divisor.getValue()]));
        }
        first.reached = whole;
        Weights<Outcome> endings = new Weights<>();
        for (int i = endingsFirst.size() - 1; i >= 0; i--) {
            Stage<S> stage = endingsFirst.get(i);
            if (stage.ending != null) {
                endings.add(stage.ending, stage.reached, whole);
                continue;
            }
            BigInteger share = stage.reached.divide(stage.leaving);
            stage.reached = BigInteger.ZERO;
            for (int way = 0; way < stage.next.size(); way++) {
                Stage<S> next = stage.next.get(way);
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
