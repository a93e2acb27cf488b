package acies.table.umpire;

import acies.engine.data.BadInput;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.geometry.Scale;
import acies.table.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the rules meet the players. A blank is answered at once, with what was filled in or else with its usual value,
 * and is shown on the next page. A page stops the rules until it is answered.
 */
public final class Desk {
    private static final String YES = "yes";

    private final Scenario scenario;
    private Scale scale;
    private Hearing hearing = new Hearing("", Map.of(), null);
    private List<? extends Piece> pieces = List.of();

    Desk(Scenario scenario) {
        this.scenario = scenario;
        this.scale = scenario.scale();
    }

    void open(Hearing newHearing, Ruler ruler, List<? extends Piece> all) {
        hearing = newHearing;
        scale = ruler.applyTo(scenario.scale());
        pieces = all;
    }

    Hearing hearing() {
        return hearing;
    }

    Scale scale() {
        return scale;
    }

    /** A distance in the players' own units. */
    public String say(int distance) {
        return scale.say(distance);
    }

    public String name(Side side) {
        return scenario.force(side).name();
    }

    /** With their side's name, where the enemy has troops of the same name. */
    public String name(List<? extends Piece> some) {
        Piece first = some.get(0);
        return Labels.names(some) + (Labels.hasTwin(first, pieces) ? " (" + name(first.side()) + ")" : "");
    }

    public String name(Piece piece) {
        return name(List.of(piece));
    }

    /** Tells the players what to do with some figures. */
    public void instruct(List<? extends Piece> some, String what) {
        hearing.notes.add(
                new Note.Said(name(some) + ": " + what + ".", some.get(0).side(), true));
    }

    public void instruct(Piece piece, String what) {
        instruct(List.of(piece), what);
    }

    public void log(@Nullable Side side, String sentence) {
        hearing.notes.add(new Note.Said(sentence, side, false));
    }

    /** Stops the action, if there is a reason to. */
    public void refuse(@Nullable String reason) {
        if (reason != null) {
            throw new BadInput(reason);
        }
    }

    /** Blanks under a piece's name, whose keys begin with the prefix. */
    public Blanks about(Piece piece, String prefix) {
        return new Blanks(this, piece, prefix);
    }

    public Blanks about(List<? extends Piece> some, String prefix) {
        return about(Labels.asOne(some), prefix);
    }

    /** The same, with keys that are the piece's own. */
    public Blanks about(Piece piece) {
        return about(piece, piece.id() + ":");
    }

    public Blanks blanks() {
        return new Blanks(this, null, "");
    }

    /** Nothing further is asked until it is picked, so use it only before an action's first page. */
    public <P extends Piece> P pick(String key, String label, List<P> from) {
        return pick(key, label, from, 1).get(0);
    }

    /** From one to so many, in the order picked. */
    public <P extends Piece> List<P> pick(String key, String label, List<P> from, int most) {
        if (from.isEmpty()) {
            throw new BadInput(label + ": there is none that could be.");
        }
        if (from.size() == 1) {
            hearing.values.putIfAbsent(key, from.get(0).id());
        }
        List<P> picked = pieces(key, label, from, 1, most);
        if (picked.isEmpty()) {
            throw hearing.adjourn();
        }
        return picked;
    }

    /** Any number up to a limit, or none. */
    public <P extends Piece> List<P> any(String key, String label, List<P> from, int most) {
        return from.isEmpty() ? List.of() : pieces(key, label, from, 0, most);
    }

    public <P extends Piece> List<P> any(String key, String label, List<P> from) {
        return any(key, label, from, from.size());
    }

    private <P extends Piece> List<P> pieces(String key, String label, List<P> from, int least, int most) {
        List<P> named = named(hearing.values.getOrDefault(key, ""), from);
        String fault = named.size() > most ? "Pick at most " + most + "." : "";
        hearing.add(new Blank(
                key, label, null, Blank.Kind.PIECES, ids(named), least, most, List.of(), List.copyOf(from), fault));
        return named.subList(0, Math.min(most, named.size()));
    }

    static <P extends Piece> List<P> named(String ids, List<P> from) {
        return Stream.of(ids.split(",", -1))
                .distinct()
                .flatMap(id -> from.stream().filter(piece -> piece.id().equals(id)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    public static String ids(List<? extends Piece> some) {
        return some.stream().map(Piece::id).collect(Collectors.joining(","));
    }

    /** A page of just the blanks so far. The subject tells it from the entry's other pages. */
    public void confirm(String subject, String title) {
        hearing.ask(subject, title, "", List.of());
    }

    /** A page with a question that is answered yes or no. */
    public boolean whether(String subject, String title, String question) {
        return hearing.ask(
                        subject, title, question, List.of(new Blank.Option(YES, "Yes"), new Blank.Option("no", "No")))
                .equals(YES);
    }

    /** A page on which one of some pieces is picked, unless there is no choice. */
    public <P extends Piece> @Nullable P which(String subject, String title, String question, List<P> from) {
        if (from.size() < 2) {
            return from.isEmpty() ? null : from.get(0);
        }
        List<Blank.Option> options = from.stream()
                .map(piece -> new Blank.Option(piece.id(), piece.name()))
                .toList();
        return named(hearing.ask(subject, title, question, options), from).get(0);
    }
}
