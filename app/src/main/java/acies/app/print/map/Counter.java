package acies.app.print.map;

import acies.record.journal.Happening;
import acies.table.game.Appearance;
import acies.table.game.Look;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.troops.Stand;
import java.util.LinkedHashMap;
import java.util.Map;

/** A piece as it stands at one moment. */
public record Counter(Box box, int files, int bases, boolean routing) {
    /** Every piece that is on the table. */
    public static Map<Stand, Counter> all(TableBattle<?> battle) {
        Map<Stand, Counter> counters = new LinkedHashMap<>();
        Appearance appearance = battle.appearance();
        for (Stand piece : battle.pieces()) {
            if (battle.table().has(piece)) {
                Look look = appearance.look(piece);
                counters.put(
                        piece,
                        new Counter(
                                battle.table().box(piece),
                                Math.max(1, look.files()),
                                look.bases(),
                                look.markers().stream().anyMatch(marker -> marker.symbol() == Look.Symbol.ROUT)));
            }
        }
        return counters;
    }

    public Counter at(Happening.Pose pose) {
        return new Counter(box.movedTo(new Point(pose.x(), pose.y()), pose.facing()), files, bases, routing);
    }
}
