package acies.app.cli;

import picocli.CommandLine.Option;

/** The {@code --threads} option. */
final class Threads {
    private static final int MOST = 1024;

    @Option(
            names = "--threads",
            order = 51,
            paramLabel = "N",
            description = "How many battles to fight at once (default: one for each core). It changes no result.")
    private long threads = Math.min(MOST, Runtime.getRuntime().availableProcessors());

    int count() {
        return Arguments.within("--threads", threads, 1, MOST);
    }
}
