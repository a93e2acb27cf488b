package acies.bots.script;

import acies.table.game.Tactics;
import acies.table.geometry.Box;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the enemies that matter to a body of troops. */
final class Lookout {
    private Lookout() {}

    /** The enemies nearest a body within a distance, nearest first: of each unit only the one most squarely ahead. */
    static List<Foe> foes(Phase phase, Body body, int most, int distance) {
        // Look near first, and further only while too few are found.
        int radius = Math.min(distance, Math.max(body.reach, 3 * Math.max(body.pace, body.bounds.halfWidth())));
        List<Foe> foes = roughly(phase, body, most, radius);
        while (radius < distance && foes.size() < Math.min(2, most)) {
            radius = (int) Math.min(distance, 3L * radius);
            foes = roughly(phase, body, most, radius);
        }
        List<Foe> measured = new ArrayList<>(foes.size());
        for (Foe foe : foes) {
            int gap = body.bounds.distanceTo(foe.box());
            if (gap <= distance) {
                insert(measured, new Foe(foe.piece(), foe.box(), gap, foe.ahead()), most);
            }
        }
        return measured;
    }

    /** The true distance is dear, so a quick one picks the few that it is found for. */
    private static List<Foe> roughly(Phase phase, Body body, int most, int radius) {
        List<Foe> foes = new ArrayList<>(most + 1);
        double limit = radius;
        for (Stand enemy : phase.table.near(body.bounds, radius, phase.side.enemy())) {
            Box box = phase.table.box(enemy);
            double square = body.bounds.leastSquareTo(box);
            if (square <= limit * limit) {
                insert(foes, new Foe(enemy, box, Math.sqrt(square), body.bounds.hasAhead(box)), most);
                limit = foes.size() < most ? radius : foes.get(most - 1).gap() + Box.TOUCH;
            }
        }
        return foes;
    }

    private static void insert(List<Foe> foes, Foe foe, int most) {
        for (int i = 0; i < foes.size(); i++) {
            Foe known = foes.get(i);
            if (known.piece().badge().unit() == foe.piece().badge().unit()) {
                if (foe.ahead() == known.ahead() ? foe.gap() >= known.gap() - Box.TOUCH : known.ahead()) {
                    return;
                }
                foes.remove(i);
                break;
            }
        }
        int place = foes.size();
        while (place > 0 && foes.get(place - 1).gap() > foe.gap() + Box.TOUCH) {
            place--;
        }
        foes.add(place, foe);
        if (foes.size() > most) {
            foes.remove(most);
        }
    }

    /** The nearest enemy straight ahead that will stand and fight, or null. */
    static @Nullable Foe opposite(Phase phase, Body body) {
        Foe nearest = null;
        int far = phase.table.ground().table().bound();
        Box lane = Box.at(body.bounds.point(far, 0), body.bounds.facing(), body.bounds.width(), 2 * far);
        for (Stand enemy : phase.table.near(lane, 0, phase.side.enemy())) {
            Box box = phase.table.box(enemy);
            if (!enemy.role().isLight() && body.bounds.hasAhead(box)) {
                double gap = body.bounds.gap(box);
                if ((nearest == null || gap < nearest.gap()) && phase.condition(enemy) != Tactics.Condition.FLEEING) {
                    nearest = new Foe(enemy, box, gap, true);
                }
            }
        }
        return nearest;
    }

    static @Nullable Foe nearest(Phase phase, Body body) {
        List<Foe> foes = foes(phase, body, 1, Integer.MAX_VALUE);
        return foes.isEmpty() ? null : foes.get(0);
    }
}
