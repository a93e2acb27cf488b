package acies.app.print.map;

import static j2html.TagCreator.span;

import acies.engine.state.Side;
import acies.table.game.TableBattle;
import acies.table.scenario.Entry;
import acies.table.scenario.Force;
import acies.table.troops.Stand;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A unit or a leader of an order of battle, with all its pieces.
 *
 * @param mark what stands for it on a map: a number for troops and a letter for a leader
 * @param entry null for a leader whom the rules add to the army
 */
public record Formation(
        String mark, List<Stand> pieces, @Nullable Entry entry) {
    private static final int LETTERS = 26;

    /** Leaders first, and otherwise in the scenario's order. */
    public static List<Formation> of(TableBattle<?> battle, Side side) {
        Force force = battle.scenario().force(side);
        List<Formation> all = new ArrayList<>();
        gather(battle.table().leaders(side), force.leaders(), Formation::letters, all);
        gather(battle.table().army(side), force.units(), index -> Integer.toString(index + 1), all);
        return all;
    }

    private static void gather(
            List<? extends Stand> pieces, List<Entry> entries, IntFunction<String> marks, List<Formation> all) {
        Map<Integer, List<Stand>> units = new LinkedHashMap<>();
        pieces.forEach(piece -> units.computeIfAbsent(piece.badge().unit(), unused -> new ArrayList<>())
                .add(piece));
        List<Entry> unmatched = new ArrayList<>(entries);
        int index = 0;
        for (List<Stand> unit : units.values()) {
            Entry entry = unmatched.stream()
                    .filter(each -> each.spec().name().equals(unit.get(0).name()))
                    .findFirst()
                    .orElse(null);
            unmatched.remove(entry);
            all.add(new Formation(marks.apply(index++), unit, entry));
        }
    }

    /** A to Z, and then AA. */
    public static String letters(int index) {
        return (index < LETTERS ? "" : letters(index / LETTERS - 1)) + (char) ('A' + index % LETTERS);
    }

    public Stand first() {
        return pieces.get(0);
    }

    public String name() {
        return first().name();
    }

    public Side side() {
        return first().side();
    }

    public boolean isLeader() {
        return first().isLeader();
    }

    public int bases() {
        return entry == null ? pieces.size() : entry.spec().bases();
    }

    /** The mark as a map shows it. */
    public DomContent chip() {
        return span(mark).withClasses("chip", side().id(), isLeader() ? "leader" : "troops");
    }
}
