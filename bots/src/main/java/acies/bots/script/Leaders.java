package acies.bots.script;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.table.game.Habit;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a leader where he does most good: riding with the troops, or close behind his command. */
final class Leaders {
    private Leaders() {}

    static @Nullable Order order(Phase phase, Body body) {
        Stand leader = body.lead;
        if (!phase.allows(Aim.MOVE) || phase.table.host(leader) != null) {
            return null;
        }
        int command = phase.tactics.command(leader);
        Order join = command == 0 || phase.habit(Habit.RIDING) > 0 || phase.tactics.isDriven(phase.side)
                ? phase.join(body)
                : null;
        if (join != null) {
            return join;
        }
        List<? extends Stand> troops = phase.table.troops(
                phase.side, piece -> !piece.role().isLight() && leader.equals(phase.table.commander(piece)));
        if (troops.isEmpty()) {
            troops = phase.table.troops(phase.side);
        }
        if (troops.isEmpty()) {
            return null;
        }
        // Behind the troops nearest the middle of the command, since the middle itself may be open to the enemy.
        Point middle = phase.table.bounds(troops).centre();
        Stand escort = Collections.min(
                troops, Comparator.comparingDouble(piece -> middle.distanceTo(phase.table.centre(piece))));
        Box box = phase.table.box(escort);
        Point post = box.point(-box.halfDepth() - Math.max(body.bounds.depth(), command / 4.0), 0);
        return body.centre().distanceTo(post) < body.bounds.depth() ? null : phase.solve(body, Wish.to(post));
    }
}
