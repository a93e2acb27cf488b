package acies.app.cli;

import acies.bots.BotKind;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.engine.dice.Seeds;
import acies.lab.Encounters;
import acies.lab.Match;
import acies.lab.Result;
import acies.lab.stats.Interval;
import acies.record.library.Library;
import acies.record.library.Staging;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Play one bot against another with the sides swapped, and say how often the first wins.",
        footer = {
            "  acies match spqr-mirror --bots drill,rush -n 20",
            "  acies match hosts hosts-mirror --bots drill,random --target 0.6 --seed 1"
        })
final class MatchCommand extends Query.UnderRules {
    private static final int MOST_GAMES = 100_000_000;

    record Row(
            String on,
            int games,
            int wins,
            int draws,
            int losses,
            int failed,
            Interval share,
            @Nullable String finding,
            double seconds,
            List<Result.Failed> failures) {}

    record Matches(List<String> bots, @Nullable Double target, long seed, List<Row> matches) {}

    @Parameters(
            paramLabel = "SCENARIO|RULESET",
            arity = "1..*",
            description = "Each has a match of its own. A ruleset rolls new armies and ground for each pair of games.")
    private List<String> fields = List.of();

    @Option(names = "--bots", required = true, paramLabel = "X,Y", description = "From 'acies list bots'.")
    private String bots = "";

    @Option(
            names = "--target",
            paramLabel = "SHARE",
            description = "Stop as soon as it is clear whether X wins more than this share of games, such as 0.75.")
    private @Nullable String target;

    @Option(
            names = {"-n", "--battles"},
            paramLabel = "MOST",
            description = "The most games in each match, rounded up to whole pairs (default: ${DEFAULT-VALUE}).")
    private long most = 400;

    @Mixin
    private Seed seed = new Seed();

    @Mixin
    private Threads threads = new Threads();

    @Override
    Answer answer() {
        List<BotKind> players =
                List.of(bots.split(",", -1)).stream().map(BotKind::named).toList();
        if (players.size() != 2) {
            throw new BadInput("--bots: give two names, not " + Words.quote(bots));
        }
        Double mark = target == null
                ? null
                : Node.text(new Place("--target", 0), target).number(0.01, 0.99);
        int games = (Arguments.within("-n", most, 1, MOST_GAMES) + 1) / 2 * 2;
        int workers = threads.count();
        List<LongFunction<Staging>> staged = fields.stream().map(this::field).toList();
        // A fault in a scenario is the user's to mend, and not a match of failures.
        staged.forEach(field -> Objects.requireNonNull(field.apply(Seeds.battle(seed.value(), 0))));

        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < staged.size(); i++) {
            Match match = new Match(mark);
            long start = System.nanoTime();
            try (Progress bar = new Progress(fields.get(i), games, 0)) {
                match.play(staged.get(i), players.get(0), players.get(1), seed.value(), games, workers, bar::step);
            }
            rows.add(new Row(
                    fields.get(i),
                    match.games(),
                    match.wins(),
                    match.draws(),
                    match.losses(),
                    match.failed(),
                    match.share(),
                    mark == null ? null : Words.id(match.finding()),
                    (System.nanoTime() - start) / 1e9,
                    match.failures()));
        }
        Matches all = new Matches(players.stream().map(BotKind::id).toList(), mark, seed.value(), rows);
        List<String> complaints = rows.stream()
                .flatMap(row -> row.failures().stream()
                        .map(each -> row.on() + ": the game with seed " + each.seed() + " failed, " + each.message()))
                .toList();
        return new Answer(all, text(all)).unless(complaints, Answer.FAILED);
    }

    private LongFunction<Staging> field(String name) {
        Library library = Library.standard();
        if (library.rulesets().stream().anyMatch(ruleset -> ruleset.id().equals(Words.id(name)))) {
            return new Encounters(name, houseRules());
        }
        return library.open(BattleQuery.source(name), houseRules())::stage;
    }

    private static String text(Matches all) {
        Double mark = all.target();
        Grid grid = new Grid("lrrrrrlrl");
        grid.add("", "games", "won", "drawn", "lost", "share", mark == null ? "95% interval" : "bounds", "time", "");
        for (Row row : all.matches()) {
            grid.add(
                    row.on(),
                    row.games(),
                    row.wins(),
                    row.draws(),
                    row.losses(),
                    Figures.percent(row.share().value()),
                    Figures.percent(row.share().low()) + " to "
                            + Figures.percent(row.share().high()),
                    Figures.decimal(row.seconds(), 1) + " s",
                    (row.finding() == null ? "" : row.finding())
                            + (row.failed() == 0 ? "" : " (" + row.failed() + " failed)"));
        }
        return String.join(" against ", all.bots()) + (mark == null ? "" : ", target " + Figures.percent(mark))
                + "\n\n" + grid + "\nSeed " + all.seed() + "."
                + (mark == null ? "" : " Each bound holds with 95% confidence, wherever the match stopped.");
    }
}
