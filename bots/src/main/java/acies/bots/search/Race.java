package acies.bots.search;

import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Compares trials with one to beat, under the same luck, and spends its rollouts on those that look best. */
final class Race {
    /** A gain must be this many standard errors to be believed. */
    private static final int FINALISTS = 3;

    /** One runner, with its gains so far over the trial to beat. */
    static final class Runner<T> {
        final T idea;
        private final Sandbox.Trial trial;
        private final double handicap;
        private int runs;
        private double sum;
        private double squares;

        /** The handicap is a gain that it must show before it counts as any. */
        Runner(T idea, Sandbox.Trial trial, double handicap) {
            this.idea = idea;
            this.trial = trial;
            this.handicap = handicap;
        }

        double gain() {
            return sum / runs - handicap;
        }

        double sureGain() {
            double variance = Math.max(0, squares - sum * sum / runs) / Math.max(1, runs - 1);
            return gain() - K.DOUBT * Math.sqrt(variance / runs);
        }
    }

    private final Rollouts player;
    private final Dice dice;

    Race(Rollouts rollouts, Dice dice) {
        this.player = rollouts;
        this.dice = dice;
    }

    /** The runners that surely beat the trial, best first, from about so many rollouts. */
    <T> List<Runner<T>> run(Sandbox.Trial toBeat, List<Runner<T>> runners, Sandbox.Outlook outlook, int rollouts) {
        List<Runner<T>> left = new ArrayList<>(runners.subList(0, Math.min(runners.size(), Math.max(1, rollouts / 6))));
        int rounds = 1;
        for (int field = left.size(); field > FINALISTS; field = (field + 1) / 2) {
            rounds++;
        }
        int budget = rollouts;
        for (; rounds > 0 && !left.isEmpty(); rounds--) {
            int lucks = Math.max(2, budget / rounds / (left.size() + 1));
            budget -= lucks * (left.size() + 1);
            if (!round(toBeat, left, outlook, lucks)) {
                break;
            }
            // One that has made no difference yet is doing what the trial to beat does.
            left.removeIf(runner -> runner.squares == 0);
            left.sort(Comparator.comparingDouble(runner -> -runner.gain()));
            if (rounds > 1) {
                left = new ArrayList<>(left.subList(
                        0, Math.min(left.size(), Math.max(FINALISTS, (left.size() + 1) / 2))));
            }
        }
        return left.stream()
                .filter(runner -> runner.runs > 0 && runner.sureGain() > 0)
                .sorted(Comparator.comparingDouble(runner -> -runner.sureGain()))
                .toList();
    }

    /** False, with nothing counted, if time ran out. */
    private <T> boolean round(Sandbox.Trial toBeat, List<Runner<T>> runners, Sandbox.Outlook outlook, int lucks) {
        long seed = dice.roll(Integer.MAX_VALUE);
        List<Rollouts.Job> jobs = IntStream.range(0, lucks * (runners.size() + 1))
                .mapToObj(job -> new Rollouts.Job(
                        job < lucks ? toBeat : runners.get(job / lucks - 1).trial,
                        SeededDice.derive(seed, job % lucks)))
                .toList();
        List<Sandbox.Result> results = player.play(jobs, outlook);
        for (int job = lucks; job < results.size(); job++) {
            Runner<T> runner = runners.get(job / lucks - 1);
            double gain = results.get(job).value() - results.get(job % lucks).value();
            runner.runs++;
            runner.sum += gain;
            runner.squares += gain * gain;
        }
        return !results.isEmpty();
    }
}
