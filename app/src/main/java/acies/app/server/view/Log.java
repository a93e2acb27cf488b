package acies.app.server.view;

import acies.app.wire.LogEntry;
import acies.app.wire.Roll;
import acies.record.journal.Happening;
import acies.record.journal.Throw;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The journal's events as the page lists them. Orders are left out, since their amounts may be secret. */
public final class Log {
    private Log() {}

    /** The first of the events has this place in the whole log. */
    static List<LogEntry> from(int start, List<Happening> events, Projection projection) {
        return IntStream.range(0, events.size())
                .mapToObj(i -> entry(start + i, events.get(i), projection))
                .toList();
    }

    private static LogEntry entry(int index, Happening event, Projection projection) {
        Throw roll = event.roll();
        return new LogEntry(
                index,
                event.turn(),
                event.side(),
                event.text(),
                Stream.concat(event.pieces().stream(), Stream.ofNullable(event.other()))
                        .distinct()
                        .toList(),
                roll == null ? null : new Roll(roll.title(), lines(roll.lines()), roll.text()),
                event.moves().stream()
                        .map(move -> new LogEntry.Move(
                                move.piece(), pose(move.from(), projection), pose(move.to(), projection)))
                        .toList());
    }

    public static List<Roll.Line> lines(List<Throw.Row> rows) {
        return rows.stream()
                .map(row -> new Roll.Line(
                        row.side(),
                        row.who(),
                        row.text(),
                        row.value(),
                        row.kind(),
                        row.dice().stream()
                                .map(face -> new Roll.Die(face.value(), face.sides()))
                                .toList(),
                        row.rule().isEmpty() ? null : row.origin(),
                        row.rule().isEmpty() ? null : row.rule()))
                .toList();
    }

    private static LogEntry.Pose pose(Happening.Pose pose, Projection projection) {
        acies.app.wire.Point centre = projection.point(pose.x(), pose.y());
        return new LogEntry.Pose(centre.x(), centre.y(), Projection.degrees(pose.facing()));
    }
}
