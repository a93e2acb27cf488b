package acies.bots.search;

import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.geometry.Box;
import acies.table.troops.Stand;
import java.util.List;

/** How much of what happens in a rollout is put down to one body of troops. */
final class Concern {
    private static final double LEAST = 0.15;
    private static final double WHOLE_BATTLE = 0.1;

    /** By piece: all of its fate for those near, and less with distance. */
    private final double[] pieces;

    private final double battle;

    Concern(TableBattle<?> view, List<Stand> body) {
        Tactics tactics = view.tactics();
        Stand lead = body.get(0);
        Box bounds = view.table().bounds(body);
        double radius = 1 + Math.max(tactics.reach(lead), tactics.range(lead) + tactics.pace(lead) / 2.0);
        this.pieces = new double[view.pieces().size()];
        for (Stand piece : view.pieces()) {
            double far = bounds.distanceTo(view.table().box(piece))
                    / (radius + (piece.isEnemyOf(lead) ? tactics.pace(piece) : 0));
            pieces[piece.index()] = LEAST + (1 - LEAST) / (1 + far * far * far * far);
        }
        // In a fight by fire alone, where one body stands changes who is shot at all over the field.
        this.battle = tactics.reach(lead) == 0 ? 1 : WHOLE_BATTLE;
    }

    double score(Sandbox.Result result) {
        double score = battle * result.value();
        for (int i = 0; i < pieces.length; i++) {
            score += pieces[i] * result.tolls()[i];
        }
        return score;
    }
}
