package acies.bots.search;

import acies.bots.script.Doctrine;
import acies.bots.script.Drill;
import acies.bots.script.Hold;
import acies.engine.state.Side;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.geometry.Point;
import acies.table.troops.Stand;
import java.util.HashMap;
import java.util.Map;

/** Works out from what can be seen how the enemy plays, so that rollouts expect the right thing of him. */
final class Scout {
    private final Map<Stand, Point> lastSeen = new HashMap<>();
    private int stillTurns;

    /** Call once a turn. */
    Doctrine expect(TableBattle<?> view, Side enemy) {
        int moved = 0;
        int free = 0;
        for (Stand piece : view.table().troops(enemy)) {
            Point now = view.table().centre(piece);
            Point before = lastSeen.put(piece, now);
            if (before != null
                    && !piece.role().isLight()
                    && view.tactics().condition(piece) == Tactics.Condition.READY) {
                free++;
                moved += before.along(view.table().facing(piece), now)
                                > view.tactics().pace(piece) / 5.0
                        ? 1
                        : 0;
            }
        }
        stillTurns = free > 0 && moved == 0 ? stillTurns + 1 : 0;
        return stillTurns >= 2 ? new Hold() : new Drill();
    }
}
