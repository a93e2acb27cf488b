package acies.record.journal;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.engine.play.Snapshot;
import acies.engine.play.Verdict;
import acies.engine.state.Cells;
import acies.engine.state.Side;
import acies.engine.state.Whole;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A whole recorded game. Nothing here runs a rule, so it can be watched whatever has become of the rules since. */
public record Journal(Heading heading, List<Entry> entries) {
    public Journal {
        if (entries.isEmpty()) {
            throw new BadInput("the journal is empty");
        }
        entries = List.copyOf(entries);
    }

    /** The position after the last entry. */
    public Snapshot snapshot() {
        Map<String, String> cells = new TreeMap<>();
        List<Snapshot.Pending> agenda = List.of();
        for (Entry entry : entries) {
            cells.putAll(entry.cells());
            agenda = Objects.requireNonNullElse(entry.agenda(), agenda);
        }
        cells.values().removeIf(String::isEmpty);
        return new Snapshot(cells, agenda);
    }

    /** The game as it stood when it had so many entries. */
    public Journal upTo(int count) {
        return new Journal(heading, entries.subList(0, count));
    }

    /** The game taken back to so many entries, for these players to fight on. Its last entry says so. */
    public Journal branch(int count, String playerA, String playerB) {
        Journal past = upTo(count);
        Heading old = heading;
        List<Entry> kept = new ArrayList<>(past.entries);
        Entry last = kept.remove(count - 1);
        List<Happening> events = new ArrayList<>(last.events());
        events.add(new Happening(
                Happening.BRANCH,
                past.turn(),
                null,
                List.of(),
                null,
                0,
                "The battle is fought again from here.",
                null,
                List.of()));
        kept.add(new Entry(last.side(), last.order(), last.dice(), last.typed(), events, last.cells(), last.agenda()));
        return new Journal(
                new Heading(
                        old.ruleset(),
                        old.title(),
                        old.seed(),
                        new Heading.Player(old.a().name(), playerA),
                        new Heading.Player(old.b().name(), playerB),
                        old.pieces(),
                        old.rules(),
                        old.scenario()),
                kept);
    }

    public List<Happening> events() {
        return entries.stream().flatMap(entry -> entry.events().stream()).toList();
    }

    /** Equal to the battle's own. */
    public long signature() {
        return Cells.signature(snapshot().cells());
    }

    public int turn() {
        return whole("turn", 0).integer(0, Integer.MAX_VALUE);
    }

    /** Null while the battle goes on. */
    public @Nullable Verdict verdict() {
        Node result = whole("result", "");
        if (result.isBlank()) {
            return null;
        }
        return new Verdict(
                result.text().equals("draw") ? null : result.choice(Side.class),
                whole("cause", Words.id(Verdict.Cause.BROKEN)).choice(Verdict.Cause.class));
    }

    private Node whole(String slot, Object first) {
        String name = Whole.BATTLE.id() + "." + slot;
        String last = null;
        for (int i = entries.size() - 1; i >= 0 && last == null; i--) {
            last = entries.get(i).cells().get(name);
        }
        return Node.of(Place.NOWHERE, Map.of(name, Objects.requireNonNullElse(last, "")))
                .get(name, first);
    }

    long diceRolled() {
        return entries.stream().mapToLong(entry -> entry.dice().size()).sum();
    }
}
