package acies.record.journal;

import acies.engine.data.Words;
import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.play.Verdict;
import acies.engine.procedure.Line;
import acies.engine.procedure.Resolution;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.scenario.Scenario;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The one place where events are put into words. */
public final class Narrator {
    private final Scenario scenario;

    public Narrator(Scenario scenario) {
        this.scenario = scenario;
    }

    Happening tell(Event event, int turn, List<Happening.Shift> moves) {
        if (event instanceof Event.Rolled rolled) {
            Roll<?, ?> roll = rolled.roll();
            Throw made = thrown(roll, rolled.resolution());
            List<Piece> cast = roll.cast().pieces().stream().distinct().toList();
            boolean named = rolled.resolution().outcome().text().contains("{");
            String text = (named ? made.title() : title(roll)) + ": " + made.text()
                    + (made.text().endsWith(".") ? "" : ".");
            return new Happening("roll", turn, roll.side().id(), WrittenOrder.ids(cast), null, 0, text, made, moves);
        }
        Event.Happened happened = (Event.Happened) event;
        Side side = happened.side();
        Piece other = happened.other();
        return new Happening(
                happened.kind().id(),
                turn,
                side == null ? null : side.id(),
                WrittenOrder.ids(happened.pieces()),
                other == null ? null : other.id(),
                happened.value(),
                words(happened),
                null,
                moves);
    }

    Happening quote(Side side, int turn, String intent) {
        String text = scenario.force(side).name() + ": " + intent;
        return new Happening(Happening.INTENT, turn, side.id(), List.of(), null, 0, text, null, List.of());
    }

    public String words(Event.Happened event) {
        Side side = event.side();
        Piece other = event.other();
        return Words.fill(event.kind().template(), name -> switch (name) {
            case "piece" -> Cast.names(event.pieces());
            case "other" -> other == null ? "" : other.name();
            case "side" -> side == null ? "" : scenario.force(side).name();
            case "value" -> Integer.toString(event.value());
            case "distance" -> scenario.scale().say(event.value());
            default ->
                throw new IllegalStateException("The event " + event.kind().id() + " cannot fill in " + name);
        });
    }

    /** Such as "Morale test (Spartans)". */
    public static String title(Roll<?, ?> roll) {
        Map<Side, List<Piece>> sides = roll.cast().pieces().stream()
                .collect(Collectors.groupingBy(Piece::side, LinkedHashMap::new, Collectors.toList()));
        String cast = sides.values().stream().map(Cast::names).collect(Collectors.joining(" against "));
        return roll.procedure().title() + (cast.isEmpty() ? "" : " (" + cast + ")");
    }

    /** A roll with the names of its pieces put in. */
    public static Throw thrown(Roll<?, ?> roll, Resolution<?> resolution) {
        List<Line> lines = resolution.lines();
        return new Throw(
                roll.procedure().id(),
                roll.procedure().title(),
                roll.keys(),
                lines.stream()
                        .map(line -> row(line, roll.cast().heading(line.who(), lines), roll.cast()))
                        .toList(),
                resolution.outcome().id(),
                roll.cast().tell(resolution.outcome().text()));
    }

    private static Throw.Row row(Line line, List<? extends Piece> heading, Cast cast) {
        return new Throw.Row(
                heading.isEmpty() ? null : heading.get(0).side().id(),
                heading.isEmpty() ? Words.plain(line.who()) : Cast.names(heading),
                Words.id(line.kind()),
                line.rule().path(),
                cast.tell(line.rule().text()),
                Words.id(line.rule().origin()),
                line.value(),
                line.faces());
    }

    /** How a battle ended, as a sentence. */
    public static String verdict(Verdict verdict, Heading heading) {
        return verdict(verdict, side -> heading.side(side).name());
    }

    public static String verdict(Verdict verdict, Function<Side, String> names) {
        Side winner = verdict.winner();
        if (winner == null) {
            return "The battle is drawn"
                    + switch (verdict.cause()) {
                        case BROKEN -> ": both armies are broken.";
                        case NIGHTFALL -> " at nightfall.";
                        case POINTS -> " on points.";
                        case OBJECTIVE -> ": both sides have gained their objectives.";
                        case GENERAL_LOST -> ": both generals are lost.";
                        case CONCEDED, AGREED -> " by agreement.";
                    };
        }
        return "Victory for " + names.apply(winner)
                + switch (verdict.cause()) {
                    case BROKEN -> ": the opposing army is broken.";
                    case NIGHTFALL -> " at nightfall.";
                    case POINTS -> " on points.";
                    case GENERAL_LOST -> ": the opposing general is lost.";
                    case OBJECTIVE -> ": the objective is gained.";
                    case CONCEDED -> ": the other side has conceded.";
                    case AGREED -> " by agreement.";
                };
    }
}
