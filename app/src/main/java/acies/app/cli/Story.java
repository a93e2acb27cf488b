package acies.app.cli;

import acies.engine.data.Words;
import acies.engine.dice.Face;
import acies.engine.play.Verdict;
import acies.record.journal.Happening;
import acies.record.journal.Heading;
import acies.record.journal.Journal;
import acies.record.journal.Narrator;
import acies.record.journal.Throw;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A recorded battle in words, at the length that the options ask for. It runs no rules. */
final class Story {
    @Option(names = "--story", order = 60, description = "Tell what happened, turn by turn.")
    private boolean events;

    @Option(names = "--working", order = 61, description = "Tell it with the dice and modifiers of every roll.")
    private boolean working;

    /** A battle that is not over has no winner or cause. */
    record Told(
            @Nullable String winner,
            @Nullable String cause,
            int turns,
            String signature,
            long seed,
            String ruleset,
            String title,
            Heading.Player a,
            Heading.Player b,
            @Nullable String audit,
            List<String> story) {}

    Answer of(Journal journal, @Nullable String audit, String postscript) {
        Heading heading = journal.heading();
        Verdict verdict = journal.verdict();
        Told told = new Told(
                verdict == null ? null : verdict.id(),
                verdict == null ? null : Words.id(verdict.cause()),
                journal.turn(),
                Figures.signature(journal.signature()),
                heading.seedNumber(),
                heading.ruleset(),
                heading.title(),
                heading.a(),
                heading.b(),
                audit,
                events || working ? lines(journal) : List.of());
        List<String> text = new ArrayList<>();
        text.add(heading.title() + " (" + heading.ruleset() + ")");
        text.add("  a: " + heading.a().name() + " (" + heading.a().player() + ")");
        text.add("  b: " + heading.b().name() + " (" + heading.b().player() + ")");
        text.addAll(told.story());
        text.add("");
        text.add(verdict == null ? "The battle is not over." : Narrator.verdict(verdict, heading));
        text.add(Figures.count(told.turns(), "turn") + ", seed " + told.seed() + ", signature " + told.signature());
        text.add(postscript);
        return new Answer(told, text.stream().map(Grid::oneLine).collect(Collectors.joining("\n")));
    }

    private List<String> lines(Journal journal) {
        List<String> lines = new ArrayList<>();
        int turn = -1;
        String last = "";
        int times = 0;
        for (Happening event : journal.events()) {
            if (event.turn() != turn) {
                turn = event.turn();
                lines.add("");
                lines.add(turn == 0 ? "Before the battle" : "Turn " + turn);
                last = "";
            }
            String line = "  " + Objects.requireNonNullElse(event.side(), " ") + "  " + event.text();
            Throw roll = working ? event.roll() : null;
            if (roll == null && line.equals(last)) {
                lines.set(lines.size() - 1, line + " (" + ++times + " times)");
                continue;
            }
            lines.add(line);
            last = roll == null ? line : "";
            times = 1;
            if (roll != null) {
                lines.addAll(working(roll));
            }
        }
        return lines;
    }

    private static List<String> working(Throw roll) {
        List<Working.Step> steps = roll.lines().stream()
                .map(row -> new Working.Step(
                        row.who(),
                        row.kind(),
                        row.text(),
                        row.value(),
                        row.dice().stream().map(Face::value).toList(),
                        row.origin(),
                        row.rule()))
                .toList();
        return Working.of(steps)
                .lines()
                .filter(line -> !line.isEmpty())
                .map(line -> "         " + line)
                .toList();
    }
}
