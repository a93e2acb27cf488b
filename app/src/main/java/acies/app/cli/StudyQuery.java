package acies.app.cli;

import acies.app.lab.Digest;
import acies.app.lab.StudyReport;
import acies.app.lab.Views;
import acies.app.lab.wire.StudyView;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.lab.study.Findings;
import acies.lab.study.Ledger;
import acies.lab.study.Study;
import acies.lab.study.Trial;
import acies.lab.study.TrialSheet;
import acies.record.journal.Journal;
import acies.record.save.SaveFile;
import acies.record.save.WholeFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.core.exc.JacksonIOException;

/** A command that runs a study. One that is cut off goes on from where it was when it is given again. */
abstract class StudyQuery extends Query.UnderRules {
    @Option(
            names = {"-n", "--battles"},
            paramLabel = "N",
            description =
                    "How many battles for each row of the results (default: the study's, or 400; when stopping early, 50,000 at most).")
    private @Nullable Long battles;

    @Option(
            names = "--bots",
            paramLabel = "X,Y",
            description = "Who commands the first army and the second. One name means both (default: drill).")
    private @Nullable String bots;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same battles (default: 1).")
    private @Nullable Long seed;

    @Mixin
    private Threads threads = new Threads();

    @Option(names = "--csv", order = 60, paramLabel = "FILE", description = "Write a row for each battle.")
    private @Nullable Path csv;

    @Option(names = "--html", order = 61, paramLabel = "FILE", description = "Write a report with plots, in one file.")
    private @Nullable Path html;

    @Option(
            names = "--keep",
            order = 62,
            paramLabel = "FILE",
            description = "Keep the battles here, and go on from those it holds (default: a file in this folder, "
                    + "which goes when the study is done).")
    private @Nullable Path keep;

    @Option(
            names = "--replay",
            order = 63,
            paramLabel = "N",
            description = "Fight only the battle with this number, and write it to --save.")
    private @Nullable Long replay;

    @Option(names = "--save", order = 64, paramLabel = "FILE", description = "For 'acies replay' or the page.")
    private @Nullable Path save;

    /** The files that the study reads, which no output may replace. */
    final List<Path> inputs = new ArrayList<>();

    abstract Study study();

    /** The study's text with the options laid over it. */
    final Node withOptions(Node study) {
        Node options = study;
        options = battles == null ? options : options.with("battles", option("-n", battles));
        options = seed == null ? options : options.with("seed", option("--seed", seed));
        options = bots == null ? options : options.with("bots", option("--bots", List.of(bots.split(",", -1))));
        return options;
    }

    static Node option(String name, Object value) {
        return Node.of(new Place(name, 0), value);
    }

    @Override
    final Answer answer() {
        int workers = threads.count();
        Study study = study();
        checkOutputs();
        if ((replay == null) != (save == null)) {
            throw new BadInput("give --replay and --save together");
        }
        if (replay != null && save != null) {
            Journal journal = study.replay(Arguments.within("--replay", replay, 1, study.battles()));
            SaveFile.write(save, journal);
            return new Story().of(journal, null, "Saved to " + save + ".");
        }
        Path file = keep == null
                ? Path.of(
                        "acies-study-" + HexFormat.of().toHexDigits(study.text().hashCode()) + ".jsonl")
                : keep;
        Findings findings;
        int resumed;
        try (Ledger ledger = Ledger.open(file, study)) {
            findings = ledger.findings();
            resumed = findings.fought();
            fight(ledger, file, workers);
        }
        write(findings, file);
        StudyView view = Views.of(findings);
        String note = resumed == 0 ? "" : "\n" + Figures.count(resumed, "battle") + " came from " + file + ".";
        return new Answer(view, text(view) + note).unless(complaints(findings), Answer.FAILED);
    }

    private void fight(Ledger ledger, Path file, int workers) {
        Findings findings = ledger.findings();
        Thread farewell = new Thread(() -> err().println("\nStopped after " + Figures.count(findings.fought(), "battle")
                + ", which " + file + " keeps. The same command goes on from there."));
        Runtime.getRuntime().addShutdownHook(farewell);
        try (Progress bar = new Progress(
                findings.study().stopsEarly() ? "Fighting until clear" : "Fighting",
                findings.study().battles(),
                findings.fought())) {
            ledger.run(workers, bar::step);
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(farewell);
            } catch (IllegalStateException stopping) {
                // The last battle and Ctrl+C came together.
            }
        }
    }

    private void checkOutputs() {
        List<Path> named = new ArrayList<>();
        for (Path output :
                Stream.of(csv, html, keep, save).filter(Objects::nonNull).toList()) {
            Arguments.writable(output, inputs.toArray(Path[]::new));
            if (named.contains(output.toAbsolutePath().normalize())) {
                throw new BadInput(output + " is given for two outputs");
            }
            named.add(output.toAbsolutePath().normalize());
        }
    }

    private void write(Findings findings, Path ledger) {
        if (html != null) {
            WholeFile.write(html, StudyReport.of(findings).getBytes(StandardCharsets.UTF_8));
        }
        try {
            if (csv != null) {
                TrialSheet.write(findings.study(), ledger, Files.newBufferedWriter(csv));
            }
            if (keep == null) {
                Files.delete(ledger);
            }
        } catch (IOException failure) {
            throw Arguments.unwritable(Objects.requireNonNullElse(csv, ledger), failure);
        } catch (JacksonIOException failure) {
            throw Arguments.unwritable(Objects.requireNonNull(csv), Objects.requireNonNull(failure.getCause()));
        }
    }

    private static String text(StudyView view) {
        Grid words = new Grid("l");
        words.heading(view.title());
        view.changes().forEach(change -> words.add(Digest.change(change)));
        words.heading("");
        view.sentences().forEach(words::add);
        Grid ranking = new Grid("lrl");
        view.ranking()
                .forEach(rank -> ranking.add(
                        rank.army(),
                        Digest.score(rank.score()),
                        Figures.bar(rank.score().value())));
        Grid table = new Grid("lrrrrrrrrl");
        List<List<String>> figures = Digest.table(view);
        for (int i = 0; i < figures.size(); i++) {
            boolean barred = i > 0 && view.kind().equals("vary");
            String bar = barred ? Figures.bar(view.rows().get(i - 1).score().value()) : "";
            table.add(Stream.concat(figures.get(i).stream(), Stream.of(bar)).toList());
        }
        Grid method = new Grid("l");
        method.add(Digest.method(view));
        return words + "\n" + (view.ranking().isEmpty() ? "" : ranking + "\n") + table + "\n" + method;
    }

    private static List<String> complaints(Findings findings) {
        List<String> complaints = new ArrayList<>(
                findings.failures().stream().map(Trial::complaint).toList());
        if (findings.failed() > complaints.size()) {
            complaints.add((findings.failed() - complaints.size()) + " more failed; --csv lists them all");
        }
        return complaints;
    }
}
