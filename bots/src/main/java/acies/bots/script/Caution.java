package acies.bots.script;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.table.game.Habit;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.move.Wish;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps {@code drill} from marching into attacks that it would lose, while there is time to spare. */
final class Caution {
    /** How far off his front an enemy is reckoned to attack. */
    private static final int ARC = 30 * Facing.DEGREE;
    /** What his odds gain by a flank or the rear. */
    private static final double OUTFLANKED = 0.2;

    private Caution() {}

    /** The order if it is safe enough; otherwise half a move ahead if that is, or else standing. */
    static @Nullable Order tempered(Phase phase, Body body, List<Foe> foes, Order order) {
        double daring = phase.habit(Habit.DARING);
        if (daring >= 1 || order.aim() != Aim.MOVE || phase.hour() >= 0.5) {
            return order;
        }
        double threat = threat(phase, body, phase.bounds(order), foes);
        double most = threat <= daring ? daring : threat(phase, body, body.bounds, foes) + daring;
        if (threat <= most) {
            return order;
        }
        Box half = body.bounds.moved(body.bounds.facing(), body.pace / 2.0, 0);
        Order shorter = threat(phase, body, half, foes) <= most ? phase.solve(body, Wish.to(half.centre())) : null;
        return shorter != null ? shorter : Drill.stand(phase, body, foes.get(0));
    }

    /** The odds of the best attack that could be made on the body, if it stood there. */
    private static double threat(Phase phase, Body body, Box place, List<Foe> foes) {
        double worst = 0;
        for (Foe foe : foes) {
            int reach = phase.tactics.reach(foe.piece());
            if (place.leastSquareTo(foe.box()) < (double) reach * reach
                    && foe.box().hasInArc(place, ARC)
                    && phase.isFree(foe.piece())) {
                boolean frontal = place.aspectOf(foe.box().centre()) == Aspect.FRONT;
                worst = Math.max(worst, phase.favour(foe.piece(), body.lead) + (frontal ? 0 : OUTFLANKED));
            }
        }
        return worst;
    }
}
