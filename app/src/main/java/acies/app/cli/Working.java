package acies.app.cli;

import acies.app.lab.Prospects;
import acies.engine.data.Words;
import acies.engine.dice.Face;
import acies.engine.procedure.Line;
import acies.engine.procedure.Outcome;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** A roll set out as a sum for each column, with its dice and the origin of each rule. */
final class Working {
    record Step(String who, String kind, String text, int value, List<Integer> dice, String origin, String rule) {
        static Step of(Line line) {
            return new Step(
                    line.who(),
                    Words.id(line.kind()),
                    Words.fill(line.rule().text(), Prospects::name),
                    line.value(),
                    line.faces().stream().map(Face::value).toList(),
                    Words.id(line.rule().origin()),
                    line.rule().path());
        }

        private String figure() {
            return (!kind.equals("add") ? "= " : value > 0 ? "+" : "") + value;
        }

        private String words() {
            return dice.isEmpty()
                    ? text
                    : text + dice.stream().map(face -> "[" + face + "]").collect(Collectors.joining("", " ", ""));
        }

        /** A total cites no rule. */
        private String source() {
            return rule.isEmpty() ? "" : origin;
        }

        String sentence() {
            return (who.isEmpty() ? "" : who + ": ") + words() + " " + figure()
                    + (source().isEmpty() ? "" : " (" + source() + ")");
        }
    }

    private Working() {}

    static String of(List<Step> steps) {
        Grid grid = new Grid("rll");
        String column = null;
        for (Step step : steps) {
            if (!step.who().equals(column)) {
                column = step.who();
                grid.heading("");
                if (!column.isEmpty()) {
                    grid.heading(StringUtils.capitalize(column));
                }
            }
            grid.add(step.figure(), step.source(), step.words());
        }
        return grid.toString();
    }

    /** An outcome in words, where there are no pieces to name. */
    static String words(Outcome outcome) {
        return StringUtils.capitalize(Words.fill(outcome.text(), Prospects::name));
    }
}
