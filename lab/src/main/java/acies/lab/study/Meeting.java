package acies.lab.study;

import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.record.library.Rulebook;
import acies.record.library.Staging;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Two armies under one rulebook, staged for any seed and either way round. */
final class Meeting {
    /** A scenario with nothing rolled is the same for every seed, and so is swapped only once. */
    private record Swap(Node of, Staging swapped) {}

    private final LongFunction<Staging> stage;
    private final boolean changeEnds;
    private final Staging sample;
    private volatile @Nullable Swap last;

    /** @param changeEnds whether a swap also sends the armies to each other's edge, as it may on rolled ground */
    Meeting(LongFunction<Staging> stage, boolean changeEnds) {
        this.stage = stage;
        this.changeEnds = changeEnds;
        // Staging now makes a fault in the armies the user's to mend, and not a study of failures.
        this.sample = stage.apply(0);
    }

    Rulebook rulebook() {
        return sample.rulebook();
    }

    String title() {
        return sample.scenario().story().title();
    }

    String name(Side side) {
        return sample.scenario().force(side).name();
    }

    boolean isMirror() {
        return sample.source().get("mirror", false).flag();
    }

    /** With the first army on this side. */
    Staging stage(long seed, Side first) {
        Staging staging = stage.apply(seed);
        if (first == Side.A || isMirror()) {
            return staging;
        }
        Swap swap = last;
        if (swap == null || !swap.of().equals(staging.source())) {
            Node sides = staging.source()
                    .get("sides")
                    .with("a", force(staging, Side.B))
                    .with("b", force(staging, Side.A));
            swap = new Swap(
                    staging.source(),
                    Staging.of(rulebook(), withVictorySwapped(staging.source().with("sides", sides))));
            last = swap;
        }
        return swap.swapped();
    }

    private static Node withVictorySwapped(Node scenario) {
        if (!scenario.has("victory")) {
            return scenario;
        }
        Node victory = swapped(scenario.get("victory"), "nightfall");
        List<Node> objectives = victory.get("objectives", List.of()).items().stream()
                .map(objective -> swapped(objective, "side"))
                .toList();
        return scenario.with("victory", victory.with("objectives", objectives));
    }

    private static Node swapped(Node owner, String key) {
        Side named = Words.byId(Side.class).get(Words.id(owner.get(key, "").text()));
        return named == null ? owner : owner.with(key, named.enemy().id());
    }

    private Node force(Staging staging, Side side) {
        Node force = staging.source()
                .get("sides")
                .get(side.id())
                .with("name", staging.scenario().force(side).name());
        return changeEnds ? force : force.with("edge", force.get("edge", side.of("south", "north")));
    }
}
