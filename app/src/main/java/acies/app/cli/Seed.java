package acies.app.cli;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --seed} option. */
final class Seed {
    private static final long LARGEST_PICKED = 1_000_000_000;

    @Option(
            names = "--seed",
            order = 50,
            paramLabel = "N",
            description = "The same seed gives the same dice. Without one, a seed is picked and reported.")
    private @Nullable Long given;

    private final long picked = ThreadLocalRandom.current().nextLong(LARGEST_PICKED);

    boolean isGiven() {
        return given != null;
    }

    long value() {
        return given == null ? picked : given;
    }
}
