package acies.engine.odds;

import acies.engine.procedure.Outcome;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A situation that the fight can reach. */
final class Stage<S> {
    final S situation;
    final List<Stage<S>> next = new ArrayList<>();
    final List<BigInteger> weights = new ArrayList<>();
    /** The weight of all the rounds that change something. */
    BigInteger leaving = BigInteger.ZERO;
    /** How often each divisor can be met on one way to an ending. */
    int[] powers = new int[0];

    @Nullable
    Outcome ending;

    boolean entered;
    boolean explored;
    BigInteger reached = BigInteger.ZERO;

    Stage(S situation) {
        this.situation = situation;
    }
}
