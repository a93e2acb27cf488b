package acies.lab.study;

import acies.engine.dice.SeededDice;
import acies.lab.Summary;
import acies.lab.stats.Interval;
import acies.lab.stats.Scores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a study's battles show so far, in a fixed amount of memory. One thread may add while others read. */
public final class Findings {
    /** A shift in the score that no player would notice. */
    public static final double SLIGHT = 0.03;

    private static final double RISK = 0.025;
    private static final int ROUNDS_BETWEEN_LOOKS = 10;

    /** Between like sides only length and losses can differ, so there is no finding to wait for. */
    private static final int ENOUGH_WHEN_EVEN = 800;

    /** An army's score against all the others of a tournament. */
    public record Place(String army, Interval score) {}

    private final Study study;
    private final List<Totals> totals;
    private final Map<String, Scores> armies = new LinkedHashMap<>();
    private final List<Trial> round = new ArrayList<>();
    private final List<Trial> failures = new ArrayList<>();
    private int fought;
    private int failed;
    private long signature;
    private boolean clear;

    public Findings(Study study) {
        this.study = study;
        this.totals = Stream.generate(Totals::new).limit(study.rows().size()).toList();
        if (study.kind() == Study.Kind.TOURNAMENT) {
            List<String> names = study.armies();
            names.forEach(army -> armies.put(army, new Scores(Totals.PAIR * (names.size() - 1))));
        }
    }

    /** Battles come in the order of their numbers, and count once their round is whole. */
    public synchronized void add(Trial trial) {
        if (trial.number() != ++fought) {
            throw new IllegalArgumentException("Battle " + trial.number() + " came in place of " + fought);
        }
        signature = SeededDice.derive(signature, HexFormat.fromHexDigitsToLong(trial.signature()));
        if (trial.failed() && ++failed <= Summary.LISTED_FAILURES) {
            failures.add(trial);
        }
        round.add(trial);
        if (round.size() == study.battlesPerRound()) {
            closeRound();
            round.clear();
        }
    }

    private void closeRound() {
        for (int row = 0; row < totals.size(); row++) {
            totals.get(row).add(pair(row), pair(0));
        }
        armies.forEach(this::score);
        if (study.stopsEarly() && fought / study.battlesPerRound() % ROUNDS_BETWEEN_LOOKS == 0) {
            // On the scale of the shift's scores, no change is one half.
            Scores shift = totals.get(1).shift;
            clear = (study.isEven() && fought >= ENOUGH_WHEN_EVEN)
                    || shift.isAbove(0.5, RISK)
                    || shift.isBelow(0.5, RISK)
                    || (shift.isAbove(0.5 - SLIGHT / 2, RISK) && shift.isBelow(0.5 + SLIGHT / 2, RISK));
        }
    }

    private void score(String army, Scores scores) {
        int points = 0;
        for (int i = 0; i < totals.size(); i++) {
            Row row = study.rows().get(i);
            if (row.first().equals(army) || row.second().equals(army)) {
                if (pair(i).failed()) {
                    return;
                }
                points += row.first().equals(army) ? pair(i).points() : Totals.PAIR - pair(i).points();
            }
        }
        scores.add(points);
    }

    private Totals.Pair pair(int row) {
        return new Totals.Pair(round.get(2 * row), round.get(2 * row + 1));
    }

    public synchronized List<Standing> standings() {
        return IntStream.range(0, totals.size()).mapToObj(this::standing).toList();
    }

    private Standing standing(int row) {
        Totals of = totals.get(row);
        boolean compared = row > 0 && study.kind() != Study.Kind.TOURNAMENT;
        Interval none = new Interval(0, 0, 0);
        return new Standing(
                study.rows().get(row),
                of.count(Trial.End.WON),
                of.count(Trial.End.DRAWN),
                of.count(Trial.End.LOST),
                of.count(Trial.End.FAILED),
                interval(of.score),
                of.turns.interval(RISK),
                of.lost.interval(RISK),
                of.enemyLost.interval(RISK),
                compared ? interval(of.shift).scaled(-1, 1) : none,
                compared ? of.longer.interval(RISK) : none,
                compared ? of.reach() : new Standing.Reach(0, 0, 0, 0));
    }

    /** The battles of whole rounds in this row, or with -1 in all, that ended so, or with null in any way. */
    public synchronized int count(int row, Trial.@Nullable End end) {
        List<Trial.End> ends = end == null ? List.of(Trial.End.values()) : List.of(end);
        return (row < 0 ? totals : totals.subList(row, row + 1))
                .stream().flatMapToInt(of -> ends.stream().mapToInt(of::count)).sum();
    }

    /** A tournament's armies, the best first; otherwise empty. */
    public synchronized List<Place> ranking() {
        return armies.entrySet().stream()
                .map(army -> new Place(army.getKey(), interval(army.getValue())))
                .sorted(Comparator.comparingDouble(place -> -place.score().value()))
                .toList();
    }

    /** Whoever looks at an unfinished study may stop it for what he sees, so it too needs the wider interval. */
    private Interval interval(Scores scores) {
        return study.stopsEarly() || !isDone() ? scores.atAnyTime(RISK) : scores.atFixedSize(RISK);
    }

    /** From 0 to 1. For a study that stops early it is a guess, from intervals narrowing as the root of the battles. */
    public synchronized double progress() {
        double planned = isDone() ? 1 : (double) fought / study.battles();
        if (!study.stopsEarly() || isDone()) {
            return planned;
        }
        Interval shift = interval(totals.get(1).shift).scaled(-1, 1);
        double enough = Math.max(Math.abs(shift.value()), SLIGHT - Math.abs(shift.value()));
        double ratio = 2 * enough / (shift.high() - shift.low());
        return Math.max(planned, Math.min(1, ratio * ratio));
    }

    public synchronized boolean isDone() {
        return clear || fought == study.battles();
    }

    public synchronized int fought() {
        return fought;
    }

    public synchronized int failed() {
        return failed;
    }

    /** The first thousand. */
    public synchronized List<Trial> failures() {
        return List.copyOf(failures);
    }

    /** A digest of every battle's last position, in order. */
    public synchronized String signature() {
        return HexFormat.of().toHexDigits(signature);
    }

    public Study study() {
        return study;
    }
}
