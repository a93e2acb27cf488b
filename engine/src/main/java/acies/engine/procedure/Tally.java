package acies.engine.procedure;

import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.dice.Face;
import acies.engine.form.Form;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sums always, and reports each line only when someone listens, so an explanation cannot disagree with its result. */
public final class Tally {
    private static final Rule TOTAL = new Rule("", "total", Origin.PRINTED);

    private final @Nullable List<Line> lines;
    private final List<Face> faces = new ArrayList<>();
    private String who = "";
    private int index;
    private int sum;

    private Tally(@Nullable List<Line> lines) {
        this.lines = lines;
    }

    public static Tally silent() {
        return new Tally(null);
    }

    static Tally reportingTo(List<Line> lines) {
        return new Tally(lines);
    }

    /** Starts a new column at zero. */
    public void open(String who) {
        open(who, 0);
    }

    /** Starts the column of a list's entry: {@code a}, {@code a2}. */
    public void open(String who, int index) {
        this.who = who;
        this.index = index;
        this.sum = 0;
    }

    public void add(Rule rule, int value) {
        sum += value;
        report(Line.Kind.ADD, rule, value);
    }

    public void addIf(boolean applies, Modifier modifier) {
        addEach(applies ? 1 : 0, modifier);
    }

    public void addEach(int count, Modifier modifier) {
        int value = count * modifier.value();
        if (value != 0) {
            add(modifier.rule(), value);
        }
    }

    /** Keeps the sum within bounds, and says so when that changes it. */
    public void limit(Rule rule, int min, int max) {
        int change = Math.max(min, Math.min(max, sum)) - sum;
        if (change != 0) {
            add(rule, change);
        }
    }

    public int sum() {
        return sum(TOTAL);
    }

    /** The sum, reported under a name of its own. */
    public int sum(Rule name) {
        report(Line.Kind.TOTAL, name, sum);
        return sum;
    }

    /** Reports a figure that is not part of the sum, and hands it back. */
    public int show(Rule rule, int value) {
        report(Line.Kind.FIGURE, rule, value);
        return value;
    }

    void saw(Face face) {
        faces.add(face);
    }

    /** Reports dice that no line has shown. */
    void close() {
        if (!faces.isEmpty()) {
            show(
                    new Rule("", "roll", Origin.PRINTED),
                    faces.stream().mapToInt(Face::value).sum());
        }
    }

    private void report(Line.Kind kind, Rule rule, int value) {
        if (lines != null) {
            lines.add(new Line(Form.numbered(who, index), kind, rule, value, List.copyOf(faces)));
            faces.clear();
        }
    }
}
