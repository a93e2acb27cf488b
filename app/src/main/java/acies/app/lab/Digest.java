package acies.app.lab;

import acies.app.lab.wire.Draft;
import acies.app.lab.wire.StudyView;
import acies.app.lab.wire.StudyView.Estimate;
import acies.app.lab.wire.StudyView.StudyRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A study's figures as words and cells, for the terminal, the report and the page. */
public final class Digest {
    private Digest() {}

    /** The first row holds the headings. */
    public static List<List<String>> table(StudyView study) {
        boolean tournament = !study.ranking().isEmpty();
        List<List<String>> table = new ArrayList<>();
        List<String> headings = new ArrayList<>(List.of(
                tournament ? "" : "For " + study.rows().get(0).army(),
                "won",
                "drawn",
                "lost",
                "score (95% interval)",
                "turns",
                "losses",
                "enemy's"));
        headings.addAll(tournament ? List.of() : List.of("change in points"));
        table.add(headings);
        for (StudyRow row : study.rows()) {
            List<String> cells = new ArrayList<>(List.of(
                    row.label(),
                    Integer.toString(row.won()),
                    Integer.toString(row.drawn()),
                    Integer.toString(row.lost()),
                    score(row.score()),
                    format("%.1f", row.turns().value()),
                    format("%.0f%%", 100 * row.losses().value()),
                    format("%.0f%%", 100 * row.enemyLosses().value())));
            if (!tournament) {
                cells.add(table.size() == 1 ? "" : range("%+.1f (%+.1f to %+.1f)", row.difference()));
            }
            table.add(cells);
        }
        return table;
    }

    public static String score(Estimate score) {
        return range("%.1f%% (%.1f to %.1f)", score);
    }

    private static String range(String pattern, Estimate share) {
        return format(pattern, 100 * share.value(), 100 * share.low(), 100 * share.high());
    }

    public static String change(Draft.Difference change) {
        if (change.before().isEmpty() || change.after().isEmpty()) {
            return change.path() + (change.after().isEmpty() ? " is gone" : " is new: " + change.after());
        }
        return change.path() + ": " + change.before() + " → " + change.after();
    }

    /** How the figures were come by. */
    public static String method(StudyView study) {
        String count = format("%,d battles", study.fought());
        if (study.fought() < study.battles()) {
            count += study.done()
                    ? ", stopping early as the answer was clear"
                    : format(" so far, of at most %,d", study.battles());
        }
        return count + ". Every row was fought on the same seeds"
                + (study.swapped() ? ", each twice with the sides swapped, by " : " by ")
                + String.join(" and ", study.bots().stream().distinct().toList())
                + ". A score counts a draw as half a win. Seed " + study.seed() + ", signature " + study.signature()
                + "."
                + (study.failed() == 0
                        ? ""
                        : format(" %,d failed, and the means leave out their pairs.", study.failed()));
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
