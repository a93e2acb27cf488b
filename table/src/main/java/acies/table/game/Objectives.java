package acies.table.game;

import acies.engine.data.Words;
import acies.engine.play.Event;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.table.scenario.Objective;
import acies.table.scenario.VictoryConditions;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Judges a scenario's own victory conditions, under any ruleset. */
final class Objectives {
    private final TableBattle<?> battle;
    private final VictoryConditions conditions;

    /** By the number of the unit that is told off for it. */
    private final Map<Integer, Objective.Area> goals = new HashMap<>();

    /** The pieces that each objective names. */
    private final List<List<Stand>> named = new ArrayList<>();

    Objectives(TableBattle<?> battle) {
        this.battle = battle;
        this.conditions = battle.scenario().victory();
        for (Objective objective : conditions.objectives()) {
            Side side = objective.side();
            Side owner = side != null && objective.kind() == Objective.Kind.DESTROY ? side.enemy() : side;
            List<Stand> pieces = new ArrayList<>(battle.pieces());
            pieces.removeIf(piece ->
                    piece.side() != owner || !Words.id(piece.badge().name()).equals(Words.id(objective.unit())));
            named.add(pieces);
            tellOff(objective, pieces);
        }
    }

    /** Ground to hold draws the nearest unit of each side; ground to reach, only its own side's. */
    private void tellOff(Objective objective, List<Stand> pieces) {
        Objective.Area area = objective.area();
        if (area == null) {
            return;
        }
        for (Side side : Side.BOTH) {
            if (objective.kind() == Objective.Kind.HOLD || objective.side() != side.enemy()) {
                List<? extends Stand> able = pieces.isEmpty() ? battle.table().army(side) : pieces;
                able.stream()
                        .filter(piece -> !goals.containsKey(piece.badge().unit()))
                        .min(Comparator.comparing((Stand piece) -> piece.role() == Role.ARTILLERY)
                                .thenComparingDouble(
                                        piece -> piece.badge().start().centre().distanceTo(area.centre())))
                        .ifPresent(piece -> goals.put(piece.badge().unit(), area));
            }
        }
    }

    Objective.@Nullable Area goal(Stand piece) {
        return goals.get(piece.badge().unit());
    }

    /** An army that has just broken has lost, whatever it holds. Two sides that succeed in one turn draw. */
    void judge() {
        Verdict verdict = battle.verdict();
        if (verdict != null && verdict.cause() != Verdict.Cause.NIGHTFALL) {
            return;
        }
        Set<Side> victors = EnumSet.noneOf(Side.class);
        for (int i = 0; i < conditions.objectives().size(); i++) {
            Objective objective = conditions.objectives().get(i);
            countHolding(objective, i);
            for (Side side : Side.BOTH) {
                if (objective.side() != side.enemy() && isMet(objective, i, side)) {
                    battle.tell(event("objective", "{side}: succeeded in ", objective.deed() + "."), side, 0);
                    victors.add(side);
                }
            }
        }
        if (!victors.isEmpty()) {
            battle.end(victors.size() == 1 ? victors.iterator().next() : null, Verdict.Cause.OBJECTIVE);
        } else if (verdict != null && conditions.nightfall() != VictoryConditions.Nightfall.USUAL) {
            battle.end(conditions.nightfall().winner(), Verdict.Cause.NIGHTFALL);
        }
    }

    /** The count is of turns running: above 0 for side a, and below for b. */
    private void countHolding(Objective objective, int number) {
        if (objective.kind() != Objective.Kind.HOLD) {
            return;
        }
        boolean a = isIn(objective, battle.table().army(Side.A));
        boolean b = isIn(objective, battle.table().army(Side.B));
        int before = battle.table().held(number);
        int now = a == b ? 0 : a ? Math.max(0, before) + 1 : Math.min(0, before) - 1;
        battle.table().setHeld(number, now);
        Side holder = a ? Side.A : Side.B;
        if (now != 0 && Math.abs(now) < objective.turns() && objective.side() != holder.enemy()) {
            String words = objective.ground() + ", turn " + Math.abs(now) + " of " + objective.turns() + ".";
            battle.tell(event("holding", "{side}: holding ", words), holder, 0);
        }
    }

    private boolean isMet(Objective objective, int number, Side side) {
        List<Stand> pieces = named.get(number);
        return switch (objective.kind()) {
            case HOLD -> side.of(1, -1) * battle.table().held(number) >= objective.turns();
            case REACH -> isIn(objective, pieces.isEmpty() ? battle.table().army(side) : pieces);
            case DESTROY -> pieces.stream().allMatch(battle.table()::isGone);
        };
    }

    /** Troops in flight hold nothing. */
    private boolean isIn(Objective objective, List<? extends Stand> pieces) {
        BiPredicate<Objective, List<? extends Stand>> witness = battle.witness();
        if (witness != null) {
            return pieces.stream().anyMatch(battle.table()::has) && witness.test(objective, pieces);
        }
        Objective.Area area = Objects.requireNonNull(objective.area());
        return pieces.stream()
                .anyMatch(piece -> battle.table().has(piece)
                        && area.touches(battle.table().box(piece))
                        && (piece.isLeader() || battle.tactics().condition(piece) != Tactics.Condition.FLEEING));
    }

    /** The scenario's words must not be taken for blanks to fill. */
    private static Event.Kind event(String id, String template, String words) {
        return new Event.Kind(id, template + words.replace('{', '(').replace('}', ')'));
    }
}
