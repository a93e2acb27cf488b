package acies.rules.hoplite.battle;

import acies.engine.play.Leg;
import acies.engine.play.Step;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.move.March;
import acies.table.move.Move;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The phase of ordinary moves. */
final class Moves extends Chapter {
    final Step phase;

    Moves(HopliteBattle battle) {
        super(battle);
        phase = battle.question("moves", task -> new MoveOrders(battle, task.side()));
    }

    /** Why a unit can be given no order to move or charge, or null. */
    @Nullable
    String whyStill(Unit unit) {
        if (!table.has(unit)) {
            return "They are not on the table.";
        }
        String reason = switch (units.status(unit)) {
            case STEADY -> null;
            case EAGER -> "They are advancing on the enemy, and will not listen.";
            case HALTED, CHECKED -> "They are halted until they pass a morale test or the general joins them.";
            case RETIRING -> "They are retiring.";
            case ROUTING -> "They are routing.";
            case PURSUING -> "They are pursuing.";
        };
        if (reason == null && (state.is(Slots.ORDERED, unit) || state.get(Slots.SPENT, unit) >= Measures.WHOLE_TURN)) {
            return "They have had their move this turn.";
        }
        return reason == null && battle.figures.isEngaged(unit) ? "They are locked in combat." : reason;
    }

    /** A wheel or a turn alone leaves the rest of the move to be used. */
    void move(Unit unit, List<Leg> legs) {
        Pace pace = battle.marches.pace(unit);
        Move move = new Move(table, List.of(unit), pace);
        move.retrace(legs);
        battle.marches.make(unit, move.march());
        long left = (long) move.left() * Measures.WHOLE_TURN;
        state.set(Slots.SPENT, unit, Measures.WHOLE_TURN - (int) Math.rint((double) left / Math.max(1, pace.whole())));
        state.set(Slots.ORDERED, unit, unit.isLeader() || legs.stream().anyMatch(leg -> leg.kind() == Leg.Kind.GO));
    }

    /** The units that are free to move go straight ahead together, at the pace of the slowest. */
    void advanceAll(Side side) {
        List<Unit> line = table.troops(side, unit -> whyStill(unit) == null);
        int step = line.stream().mapToInt(unit -> units.type(unit).move()).min().orElse(0);
        // Those in front go first, to make room.
        line.sort(Comparator.comparingDouble(unit -> Point.CENTRE.along(table.home(side), table.centre(unit))));
        for (Unit unit : line) {
            Move move = new Move(table, List.of(unit), battle.marches.pace(unit));
            move.go(Leg.ahead(step));
            if (!move.legs().isEmpty() && whyNotBack(unit, move.march()) == null) {
                move(unit, move.legs());
            }
        }
    }

    /** Under a maniacal general no unit may be ordered away from the enemy. */
    @Nullable
    String whyNotBack(Unit unit, March march) {
        Unit enemy = unit.isLeader() || !battle.generals.drives(unit.side()) ? null : battle.marches.objective(unit);
        if (enemy == null) {
            return null;
        }
        boolean away = march.bounds().distanceTo(table.box(enemy)) > table.distance(unit, enemy) + Box.TOUCH;
        return away ? "Their maniacal general lets no unit draw back from the enemy." : null;
    }

    /** Under a maniacal general, whatever move a unit has left is spent closing with the enemy. */
    void end(Side side) {
        if (battle.generals.drives(side)) {
            table.troops(
                            side,
                            unit -> units.status(unit) == Status.STEADY
                                    && state.get(Slots.SPENT, unit) < Measures.WHOLE_TURN
                                    && !contacts.isEngaged(unit))
                    .forEach(battle.marches::closeIn);
        }
    }
}
