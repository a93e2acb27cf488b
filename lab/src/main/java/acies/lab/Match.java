package acies.lab;

import acies.bots.BotKind;
import acies.engine.dice.Seeds;
import acies.engine.state.Side;
import acies.lab.stats.Interval;
import acies.lab.stats.Scores;
import acies.record.library.Staging;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One bot against another, in pairs of games on one seed with the sides swapped. The two games of a pair share their
 * armies and ground, so it is the pairs that count as independent.
 */
public final class Match {
    public enum Finding {
        MET,
        MISSED,
        OPEN
    }

    /** The chance of wrongly saying that a target is met, and again of wrongly saying that it is missed. */
    public static final double RISK = 0.05;

    private final @Nullable Double target;
    private final Scores pairs = new Scores(2);
    private final List<Result.Failed> failures = new ArrayList<>();
    private int games;
    private int wins;
    private int losses;
    private int failed;
    private int winsBeforePair;
    private Finding finding = Finding.OPEN;

    /** @param target the share of games that the first bot should win; the match stops once that is settled */
    public Match(@Nullable Double target) {
        this.target = target;
    }

    public void play(
            LongFunction<Staging> field, BotKind x, BotKind y, long seed, int most, int threads, Runnable step) {
        Crew.run(
                threads,
                0,
                most,
                game -> {
                    Side side = sideOfFirst(game);
                    return Result.of(
                            Seeds.battle(seed, game / 2),
                            own -> new Bout(field.apply(own), side.of(x, y), side.of(y, x), own).fight(null));
                },
                result -> {
                    step.run();
                    return add(result);
                });
    }

    private static Side sideOfFirst(int game) {
        return Side.BOTH.get(game % 2);
    }

    /** Counts the next game, and says whether more are wanted. A game that failed is not a win. */
    boolean add(Result result) {
        Side side = sideOfFirst(games++);
        if (result instanceof Result.Fought game) {
            wins += game.verdict().winner() == side ? 1 : 0;
            losses += game.verdict().winner() == side.enemy() ? 1 : 0;
        } else if (result instanceof Result.Failed failure && ++failed <= Summary.LISTED_FAILURES) {
            failures.add(
                    new Result.Failed(failure.seed(), "first bot on side " + side.id() + ": " + failure.message()));
        }
        if (side == Side.B) {
            pairs.add(wins - winsBeforePair);
            winsBeforePair = wins;
            if (target != null && pairs.isAbove(target, RISK)) {
                finding = Finding.MET;
            } else if (target != null && pairs.isBelow(target, RISK)) {
                finding = Finding.MISSED;
            }
        }
        return finding == Finding.OPEN;
    }

    /** With a target, each end holds with 95% confidence wherever the match stopped; without, both together do. */
    public Interval share() {
        return target == null ? pairs.atFixedSize(RISK / 2) : pairs.atAnyTime(RISK);
    }

    public Finding finding() {
        return finding;
    }

    public int games() {
        return games;
    }

    public int wins() {
        return wins;
    }

    public int losses() {
        return losses;
    }

    public int draws() {
        return games - wins - losses - failed;
    }

    public int failed() {
        return failed;
    }

    public List<Result.Failed> failures() {
        return List.copyOf(failures);
    }
}
