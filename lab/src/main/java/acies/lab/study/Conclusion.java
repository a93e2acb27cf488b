package acies.lab.study;

import acies.lab.stats.Interval;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A study's findings in plain sentences. The first says whether the effect is real. */
public record Conclusion(Finding finding, List<String> sentences) {
    public enum Finding {
        /** The interval leaves out no difference. */
        REAL,
        /** All of the interval is too small to notice. */
        SLIGHT,
        OPEN
    }

    private static final double LOPSIDED = 0.4;
    private static final int FEWEST_FOR_MEANS = 40;

    public static Conclusion of(Findings findings, List<Standing> rows) {
        Standing first = rows.get(0);
        if (rows.stream().anyMatch(row -> row.turns().value() == 0)) {
            return new Conclusion(Finding.OPEN, List.of("Too few battles have been fought to an end to say anything."));
        }
        Study study = findings.study();
        return study.kind() == Study.Kind.TOURNAMENT
                ? ranked(findings.ranking())
                : compared(findings, first, rows.get(rows.size() - 1));
    }

    private static Conclusion ranked(List<Findings.Place> ranking) {
        Findings.Place best = ranking.get(0);
        Findings.Place next = ranking.get(1);
        Findings.Place worst = ranking.get(ranking.size() - 1);
        boolean clear = best.score().low() > next.score().high();
        return new Conclusion(
                clear ? Finding.REAL : Finding.OPEN,
                List.of(
                        clear
                                ? "The strongest army is clear: " + best.army() + "."
                                : "In the lead: " + best.army() + ", but not clear of " + next.army() + ".",
                        "Scores run from " + percent(best.score().value()) + " (" + best.army() + ") to "
                                + percent(worst.score().value()) + " (" + worst.army() + ")."));
    }

    private static Conclusion compared(Findings findings, Standing before, Standing after) {
        Study study = findings.study();
        Interval shift = after.shift();
        Finding finding = Finding.OPEN;
        boolean lopsided = Math.abs(before.score().value() + after.score().value() - 1) / 2 > LOPSIDED;
        if (shift.excludes(0)) {
            finding = Finding.REAL;
        } else if (!lopsided && Math.max(-shift.low(), shift.high()) <= Findings.SLIGHT) {
            finding = Finding.SLIGHT;
        }
        Row row = after.row();
        String change = study.kind() == Study.Kind.VARY
                ? "going from " + before.row().label() + " to " + row.label()
                : "the change";
        List<String> sentences = new ArrayList<>();
        if (study.isEven()) {
            sentences.add("Both sides are alike here, so no rule can favour either: look at length and losses.");
        } else {
            sentences.add(
                    switch (finding) {
                        case REAL ->
                            "The difference is real"
                                    + (Math.abs(shift.value()) < Findings.SLIGHT ? ", but small: " : ": ") + change
                                    + " helps " + (shift.value() > 0 ? row.first() : row.second()) + ".";
                        case SLIGHT -> "There is no difference worth the name: " + change + " barely affects who wins.";
                        case OPEN ->
                            lopsided
                                    ? "This battle cannot tell: one side nearly always wins it either way. Try a closer one."
                                    : "No clear difference in who wins: what there is could be luck.";
                    });
            String span = study.kind() == Study.Kind.VARY
                    ? "Between the values " + before.row().label() + " and " + row.label() + ", the"
                    : "The";
            sentences.add(span + " score of " + row.first() + " went from "
                    + percent(before.score().value()) + " to "
                    + percent(after.score().value()) + ": " + points(shift.value()) + " points (95% interval "
                    + end(shift.low()) + " to " + end(shift.high()) + ").");
            if (finding == Finding.OPEN && !lopsided && findings.isDone()) {
                sentences.add("Four times as many battles would about halve that interval.");
            }
        }
        sentences.add("A battle lasted " + tenths(before.turns().value()) + " turns before and "
                + tenths(after.turns().value()) + " after"
                + (lengthDiffers(after) ? ", a real difference." : ".") + " Losses went from "
                + losses(before.losses(), after.losses(), row.first()) + ", and from "
                + losses(before.enemyLosses(), after.enemyLosses(), row.second()) + ".");
        sentences.add(reach(after.reach()));
        return new Conclusion(study.isEven() ? Finding.SLIGHT : finding, List.copyOf(sentences));
    }

    private static boolean lengthDiffers(Standing row) {
        return row.longer().excludes(0) && row.won() + row.drawn() + row.lost() >= FEWEST_FOR_MEANS;
    }

    private static String reach(Standing.Reach reach) {
        if (reach.touched() == 0) {
            return reach.diverged() == 0
                    ? "The changed rules never came into play: try a battle with the troops that they concern."
                    : "The changed rules were in no roll, but " + percent(reach.diverged())
                            + " of the battles took another course.";
        }
        return "The changed rules came into play in " + percent(reach.battles()) + " of the battles. In a battle they "
                + "touched " + tenths(reach.touched()) + " rolls on average, and turned the outcome of "
                + tenths(reach.decided()) + ".";
    }

    private static String losses(Interval before, Interval after, String army) {
        return percent(before.value()) + " to " + percent(after.value()) + " for " + army;
    }

    private static String percent(double share) {
        return tenths(100 * share) + "%";
    }

    private static String points(double share) {
        return String.format(Locale.ROOT, "%+.1f", 100 * share);
    }

    /** A study that stops early does so when an end has only just left zero behind. */
    private static String end(double share) {
        if (share != 0 && Math.round(1000 * share) == 0) {
            return share > 0 ? "just over 0" : "just under 0";
        }
        return points(share);
    }

    private static String tenths(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
