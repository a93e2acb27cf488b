package acies.lab.study;

import acies.bots.BotKind;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.engine.dice.Seeds;
import acies.engine.state.Side;
import acies.lab.Bout;
import acies.lab.Result;
import acies.record.file.Yaml;
import acies.record.journal.Journal;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A study, read and checked. It is fought in rounds: in each, every row fights twice on the round's seed, with the sides
 * swapped. A battle depends on its number alone, so battles may be fought in any order and on any machine.
 */
public final class Study {
    public enum Kind {
        COMPARE,
        VARY,
        TOURNAMENT
    }

    public static final int MOST_BATTLES = 100_000_000;

    private static final List<String> KEYS = List.of(
            "title",
            "ruleset",
            "scenario",
            "armies",
            "region",
            "size",
            "rules",
            "compare",
            "vary",
            "tournament",
            "bots",
            "battles",
            "seed",
            "stop-early");
    private static final int USUAL_BATTLES = 400;

    /** About what it takes to call the hardest case either real or slight. */
    private static final int UNTIL_CLEAR = 50_000;

    private static final double LARGEST_SEED = 999_999_999_999_999.0;

    private final Node source;
    private final Kind kind;
    private final List<Row> rows;
    private final List<BotKind> bots;
    private final int rounds;
    private final long seed;
    private final boolean stopsEarly;
    private final String title;
    private final Influence influence;

    /** The source names no file: see {@link StudyFile}. */
    public Study(Node source) {
        source.allow(KEYS);
        List<Kind> kinds = Stream.of(Kind.values())
                .filter(each -> source.has(Words.id(each)))
                .toList();
        if (kinds.size() != 1) {
            throw source.fault("a study has just one of 'compare', 'vary' and 'tournament'");
        }
        this.source = source;
        this.kind = kinds.get(0);
        this.bots = bots(source.get("bots", BotKind.DRILL.id()));
        this.seed = seed(source.get("seed", 1));
        this.stopsEarly = source.get("stop-early", false).flag();
        if (stopsEarly && kind != Kind.COMPARE) {
            throw source.get("stop-early").fault("only a comparison can stop early");
        }
        if (kind == Kind.TOURNAMENT && bots.get(0) != bots.get(1)) {
            throw source.get("bots").fault("in a tournament, one bot commands every army");
        }
        Rows reader = new Rows(source);
        this.rows = switch (kind) {
            case COMPARE -> reader.compared();
            case VARY -> reader.varied();
            case TOURNAMENT -> reader.paired();
        };
        this.rounds = (source.get("battles", stopsEarly ? UNTIL_CLEAR : USUAL_BATTLES)
                                .integer(1, MOST_BATTLES / rows.size() - 1)
                        + 1)
                / 2;
        this.influence = new Influence(rows.get(0).meeting.rulebook());
        this.title = source.get("title", usualTitle()).text();
    }

    private static List<BotKind> bots(Node given) {
        List<Node> names = given.isList() ? given.items() : List.of(given);
        if (names.isEmpty() || names.size() > 2) {
            throw given.fault("give one name or two");
        }
        return List.of(
                names.get(0).choice(BotKind.class), names.get(names.size() - 1).choice(BotKind.class));
    }

    private static long seed(Node given) {
        double seed = given.number(-LARGEST_SEED, LARGEST_SEED);
        if (seed != Math.rint(seed)) {
            throw given.fault("expected a whole number, not " + given.text());
        }
        return (long) seed;
    }

    private String usualTitle() {
        return switch (kind) {
            case COMPARE -> subject() + ": " + rows.get(0).meeting.title();
            case VARY ->
                "A sweep of "
                        + Words.plain(key().replaceFirst(".*\\.(?=.*\\.)", "")
                                .replaceFirst("^modifiers\\.", "")
                                .replace(".", ", "))
                        + ": " + rows.get(0).meeting.title();
            case TOURNAMENT -> "A tournament of " + armies().size() + " " + ruleset() + " armies";
        };
    }

    private String subject() {
        List<Change> changes = changes();
        boolean named = !rows.get(1).label().equals(Rows.UNNAMED);
        if (named || changes.size() != 1 || changes.get(0).before().isEmpty()) {
            return rows.get(1).label();
        }
        Change only = changes.get(0);
        return StringUtils.capitalize(only.text()) + ", " + only.before() + " to " + only.after();
    }

    /** Fights the battle with this number, from 1. Whatever goes wrong in it is its result. */
    public Trial fight(int number) {
        Influence.Count count = influence.count();
        boolean watched = kind != Kind.TOURNAMENT && rowOf(number) > 0;
        Result result = Result.of(seedOf(number), unused -> bout(number).fight(watched ? count : null));
        return Trial.of(number, result, sideOf(number), count.touched(), count.decided());
    }

    /** That battle with its whole record. One that fails is recorded up to the failure. */
    public Journal replay(int number) {
        return bout(number).record();
    }

    private Bout bout(int number) {
        Side first = sideOf(number);
        long own = seedOf(number);
        return new Bout(
                rows.get(rowOf(number)).meeting.stage(own, first),
                first.of(bots.get(0), bots.get(1)),
                first.of(bots.get(1), bots.get(0)),
                own);
    }

    private long seedOf(int number) {
        int round = (number - 1) / battlesPerRound();
        // With nothing to swap, the same seed would only fight the same battle again.
        return Seeds.battle(seed, isEven() && sideOf(number) == Side.B ? round + MOST_BATTLES : round);
    }

    /** Whether both sides have the same army, ground and bot, so that no rule can favour either. */
    public boolean isEven() {
        return rows.get(0).meeting.isMirror() && bots.get(0) == bots.get(1);
    }

    public int rowOf(int number) {
        return (number - 1) % battlesPerRound() / 2;
    }

    /** The side that its row's first army takes. */
    public Side sideOf(int number) {
        return Side.BOTH.get((number - 1) % 2);
    }

    public int battlesPerRound() {
        return 2 * rows.size();
    }

    /** In all rows, if it does not stop early. */
    public int battles() {
        return rounds * battlesPerRound();
    }

    /** The study as a file that needs no other. */
    public String text() {
        return Yaml.write(source);
    }

    /** The rule that a sweep varies; otherwise empty. */
    public String key() {
        return kind == Kind.VARY ? source.get("vary").get("key").text() : "";
    }

    public List<String> armies() {
        return rows.stream()
                .flatMap(row -> Stream.of(row.first(), row.second()))
                .distinct()
                .toList();
    }

    public String ruleset() {
        return rows.get(0).meeting.rulebook().id();
    }

    /** What the second row's rules change in the first's. */
    public List<Change> changes() {
        return kind == Kind.COMPARE
                ? Change.between(
                        rows.get(0).meeting.rulebook().data(),
                        rows.get(1).meeting.rulebook().data())
                : List.of();
    }

    public String title() {
        return title;
    }

    public Kind kind() {
        return kind;
    }

    public List<Row> rows() {
        return rows;
    }

    /** The commanders of each row's first and second armies. */
    public List<BotKind> bots() {
        return bots;
    }

    public long seed() {
        return seed;
    }

    public boolean stopsEarly() {
        return stopsEarly;
    }
}
