package acies.lab;

import acies.engine.data.BadInput;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.troops.Stand;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.LongFunction;

/** How one battle of a batch came out. */
public sealed interface Result {
    /** With the same scenario, rules and bots, this fights the battle again. */
    long seed();

    /** Fights a battle, and reports whatever goes wrong in it as its result. */
    static Result of(long seed, LongFunction<? extends Result> battle) {
        try {
            return battle.apply(seed);
        } catch (CancellationException stop) {
            throw stop;
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError failure) {
            return Failed.of(seed, failure);
        }
    }

    /**
     * One side at the end of a battle.
     *
     * @param pieces how many it brought, without leaders
     * @param lost how many of those are destroyed or in flight
     * @param peril how near it came to losing, from 0 to 1
     */
    record Showing(int pieces, int lost, double peril) {
        static Showing of(TableBattle<?> battle, Side side) {
            int pieces = 0;
            int lost = 0;
            for (Stand piece : battle.table().army(side)) {
                if (!piece.isLeader()) {
                    boolean flees =
                            battle.table().has(piece) && battle.tactics().condition(piece) == Tactics.Condition.FLEEING;
                    pieces++;
                    lost += flees || battle.table().isGone(piece) ? 1 : 0;
                }
            }
            return new Showing(pieces, lost, battle.tactics().peril(side));
        }

        public double lostShare() {
            return (double) lost / pieces;
        }
    }

    /** @param nightfall whether the turn limit ended it */
    record Fought(long seed, Verdict verdict, int turns, boolean nightfall, Showing a, Showing b, long signature)
            implements Result {
        public static Fought of(long seed, TableBattle<?> battle) {
            Verdict verdict = Objects.requireNonNull(battle.verdict());
            return new Fought(
                    seed,
                    verdict,
                    battle.turn(),
                    verdict.cause() == Verdict.Cause.NIGHTFALL,
                    Showing.of(battle, Side.A),
                    Showing.of(battle, Side.B),
                    battle.signature());
        }
    }

    record Failed(long seed, String message) implements Result {
        static Failed of(long seed, Throwable failure) {
            return new Failed(
                    seed, failure instanceof BadInput bad ? bad.faults().get(0).toString() : failure.toString());
        }
    }
}
