package acies.app.cli;

import acies.app.print.paper.Paper;
import acies.engine.data.Words;
import picocli.CommandLine.Option;

/** The {@code --paper} option. */
final class PaperOption {
    @Option(names = "--paper", order = 40, paramLabel = "SIZE", description = "a4 or letter (default: a4).")
    private String name = Words.id(Paper.A4);

    Paper value() {
        return Paper.named(name);
    }
}
