package acies.lab.house;

import acies.engine.data.BadInput;
import acies.engine.data.RuleData;
import acies.engine.form.Field;
import acies.engine.odds.Odds;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Procedure;
import acies.lab.study.Change;
import acies.record.library.Rulebook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The odds of one roll with every troop type against every other.
 *
 * @param cells row by row
 */
public record HeatMap(String rowKey, String columnKey, List<String> types, List<Cell> cells) {
    /** The chances that the row's troops come off better and worse, and the outcomes' mean favour, from -1 to 1. */
    public record Heat(double better, double worse, double edge, boolean exact) {
        static Heat of(Odds odds) {
            double better = 0;
            double worse = 0;
            for (Odds.Chance chance : odds.chances()) {
                better += chance.outcome().favour() > 0 ? chance.p().doubleValue() : 0;
                worse += chance.outcome().favour() < 0 ? chance.p().doubleValue() : 0;
            }
            return new Heat(better, worse, odds.favour(), odds.exact());
        }
    }

    /** @param refusal why the two cannot meet so under the later rules; or empty */
    public record Cell(
            String row,
            String column,
            @Nullable Heat before,
            @Nullable Heat after,
            String refusal) {}

    /** @param step run before each cell, so that the caller may show progress or give up */
    public static HeatMap of(Rulebook before, Rulebook after, Question question, Runnable step) {
        List<Field> axes = axes(after, after.procedure(question.procedure()));
        if (axes.isEmpty()) {
            throw new BadInput(
                    "'" + question.procedure() + "' does not set one troop type against another; choose from "
                            + String.join(", ", procedures(after)));
        }
        List<String> types = axes.get(0).options();
        boolean same = Change.between(before.data(), after.data()).isEmpty();
        List<Cell> cells = new ArrayList<>();
        for (String row : types) {
            for (String column : types) {
                step.run();
                Question pair =
                        question.with(Map.of(axes.get(0).key(), row, axes.get(1).key(), column));
                try {
                    Odds now = pair.odds(after, true);
                    Odds then = same ? now : pair.oddsIfKnown(before, true);
                    cells.add(new Cell(row, column, then == null ? null : Heat.of(then), Heat.of(now), ""));
                } catch (BadInput impossible) {
                    cells.add(new Cell(
                            row, column, null, null, impossible.faults().get(0).text()));
                }
            }
        }
        if (cells.stream().allMatch(cell -> cell.after() == null)) {
            throw new BadInput(cells.get(0).refusal());
        }
        return new HeatMap(axes.get(0).key(), axes.get(1).key(), types, List.copyOf(cells));
    }

    /** The ids of the procedures that have a heat map: those fought in rounds first, and then the most detailed. */
    public static List<String> procedures(Rulebook rulebook) {
        return rulebook.rules().procedures().stream()
                .filter(procedure -> !axes(rulebook, procedure).isEmpty())
                .sorted(Comparator.comparing((Procedure<?, ?> procedure) -> !(procedure instanceof Contest))
                        .thenComparingInt(
                                procedure -> -procedure.form().fields().size()))
                .map(Procedure::id)
                .toList();
    }

    /** The first two keys that name a troop type, or none. */
    public static List<Field> axes(Rulebook rulebook, Procedure<?, ?> procedure) {
        Set<String> types = RuleData.of(rulebook.data()).get("troops").entries().keySet();
        List<Field> axes = procedure.form().fields().stream()
                .filter(field -> field.group().isEmpty() && types.equals(Set.copyOf(field.options())))
                .limit(2)
                .toList();
        return axes.size() == 2 ? axes : List.of();
    }
}
