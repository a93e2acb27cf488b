package acies.app.print.report;

import acies.app.print.map.Counter;
import acies.engine.state.Cells;
import acies.engine.state.Side;
import acies.record.journal.Entry;
import acies.record.journal.Happening;
import acies.record.journal.Journal;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Cuts a journal into turns. It reads the recorded positions as a watcher would see them, and gives no order again. */
final class Chronicle {
    private record Position(Map<Stand, Counter> counters, Map<Side, Double> peril) {}

    private final TableBattle<?> battle;
    private final List<Entry> entries;
    private final Map<String, String> cells = new HashMap<>();
    private int applied;

    private Chronicle(TableBattle<?> battle, Journal journal) {
        this.battle = battle;
        this.entries = journal.entries();
    }

    /** Leaves the battle at the journal's last position. */
    static List<Turn> turns(TableBattle<?> battle, Journal journal) {
        Map<Integer, List<Happening>> events = new TreeMap<>(Map.of(0, new ArrayList<>()));
        journal.events()
                .forEach(event -> events.computeIfAbsent(event.turn(), unused -> new ArrayList<>())
                        .add(event));
        Chronicle chronicle = new Chronicle(battle, journal);
        List<Turn> turns = new ArrayList<>();
        Map<Stand, Counter> before = Map.of();
        for (Map.Entry<Integer, List<Happening>> turn : events.entrySet()) {
            Position end = chronicle.endOf(turn.getKey());
            turns.add(new Turn(turn.getKey(), before, end.counters, turn.getValue(), end.peril));
            before = end.counters;
        }
        return turns;
    }

    /** One order may run on from a turn into the next. Its events then tell which of its changes belong to which. */
    private Position endOf(int turn) {
        int index = Math.max(0, applied - 1);
        while (index < entries.size() && entries.get(index).events().stream().allMatch(event -> event.turn() <= turn)) {
            index++;
        }
        Position before = after(index);
        if (index == entries.size()) {
            return before;
        }
        Map<Boolean, List<Happening>> split =
                entries.get(index).events().stream().collect(Collectors.partitioningBy(event -> event.turn() <= turn));
        List<Happening> early = split.getOrDefault(true, List.of());
        List<Happening> late = split.getOrDefault(false, List.of());
        Position after = after(index + 1);
        Set<String> toldEarly = named(early);
        Set<String> toldLate = named(late);
        Map<Stand, Counter> counters = new LinkedHashMap<>();
        for (Stand piece : battle.pieces()) {
            Counter was = before.counters.get(piece);
            Counter now = after.counters.get(piece);
            if (toldLate.contains(piece.id())) {
                boolean opening = index == 0 && piece.badge().arrives() == 0;
                Counter start = opening ? asDeployed(piece, now) : was;
                Counter moved = start == null ? null : moved(start, piece, early);
                now = moved == null || !toldEarly.contains(piece.id()) ? moved : between(piece, moved, now, late);
            }
            if (now != null) {
                counters.put(piece, now);
            }
        }
        return new Position(counters, early.isEmpty() && index > 0 ? before.peril : after.peril);
    }

    /** A piece that had a part in both turns. One that ran off the table in the second was routing in the first. */
    private static Counter between(Stand piece, Counter moved, @Nullable Counter after, List<Happening> late) {
        if (after == null) {
            boolean ran = !moved(moved, piece, late).equals(moved);
            return new Counter(moved.box(), moved.files(), moved.bases(), moved.routing() || ran);
        }
        Box box = after.box().movedTo(moved.box().centre(), moved.box().facing());
        return new Counter(box, after.files(), after.bases(), after.routing());
    }

    private static Counter asDeployed(Stand piece, @Nullable Counter later) {
        return new Counter(
                piece.badge().start(), later == null ? 1 : later.files(), later == null ? 1 : later.bases(), false);
    }

    /** The position after so many entries. */
    private Position after(int count) {
        if (count < applied) {
            cells.clear();
            applied = 0;
        }
        entries.subList(applied, count).forEach(entry -> cells.putAll(entry.cells()));
        applied = count;
        cells.values().removeIf(String::isEmpty);
        Cells.restore(battle.state(), cells);
        battle.state().hideFrom(null);
        Map<Side, Double> peril = new EnumMap<>(Side.class);
        Side.BOTH.forEach(
                side -> peril.put(side, count == 0 ? 0 : battle.tactics().peril(side)));
        return new Position(Counter.all(battle), peril);
    }

    private static Set<String> named(List<Happening> events) {
        Set<String> ids = new HashSet<>();
        for (Happening event : events) {
            ids.addAll(event.pieces());
            event.moves().forEach(shift -> ids.add(shift.piece()));
        }
        return ids;
    }

    static Counter moved(Counter start, Stand piece, List<Happening> events) {
        return events.stream()
                .flatMap(event -> event.moves().stream())
                .filter(shift -> shift.piece().equals(piece.id()))
                .reduce((earlier, later) -> later)
                .map(shift -> start.at(shift.to()))
                .orElse(start);
    }
}
