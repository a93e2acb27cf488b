package acies.table.move;

import acies.engine.play.Leg;
import acies.table.geometry.Box;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Moves that troops are forced to make. Each changes the table. Those stopped by its edge are left for the rules to remove. */
public final class Retreat {
    /** How much further a runaway will go to get clear of friends that it is passing through. */
    private static final int BURST = 150 * Box.MM;

    private static final int BURST_STEP = 10 * Box.MM;

    /** How a push ended, and everyone who gave ground, the first mover included. */
    public record Push<P extends Stand>(Stop stop, List<P> moved) {}

    private Retreat() {}

    /** Goes on a bearing without turning, through those it may pass, and on beyond any that it would stop on. */
    public static Stop run(Table<?> table, List<? extends Stand> pieces, int bearing, int distance, Passage passage) {
        March march = new March(table, pieces);
        Stop furthest = march.look(march.toward(bearing, distance + BURST), passage);
        for (int length = distance; length < furthest.distance(); length += BURST_STEP) {
            March trial = March.along(table, pieces, List.of(march.toward(bearing, length)));
            if (!trial.standing().isShort()) {
                trial.commit();
                return Stop.after(length);
            }
        }
        Leg leg = march.toward(bearing, distance);
        Stop free = march.look(leg, passage);
        Stop made = march.go(leg, passage);
        march.commit();
        // Having reached the edge through a friend, it is as good as off the table.
        return free.cause() == Stop.Cause.EDGE ? new Stop(made.distance(), Stop.Cause.EDGE, null) : made;
    }

    /** Goes on a bearing without turning, and pushes before it those that give way. */
    public static <P extends Stand> Push<P> push(
            Table<P> table, P piece, int bearing, int distance, Predicate<? super P> givesWay) {
        List<P> moving = new ArrayList<>(List.of(piece));
        double gone = 0;
        while (true) {
            March march = new March(table, moving);
            Stop stop = march.go(march.toward(bearing, (int) (distance - gone)), Passage.SOLID);
            march.commit();
            gone += stop.distance();
            P blocker = stop.troops() == null ? null : table.own(stop.troops());
            if (blocker == null || !givesWay.test(blocker)) {
                return new Push<>(new Stop(gone, stop.cause(), blocker), moving);
            }
            moving.add(blocker);
        }
    }
}
