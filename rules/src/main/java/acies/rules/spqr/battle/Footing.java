package acies.rules.spqr.battle;

import acies.engine.play.Event;
import acies.table.geometry.Point;
import acies.table.ground.TerrainKind;
import acies.table.move.March;
import java.util.ArrayList;
import java.util.List;

/** The shaken levels that come from bad going, and go after a turn halted in the open. */
final class Footing extends Chapter {
    private static final Event.Kind DISORDERED = new Event.Kind("terrain-shaken", "Bad going shakes {piece}.");
    private static final Event.Kind RECOVERS = new Event.Kind("terrain-recovered", "{piece} dress their ranks.");

    Footing(SpqrBattle battle) {
        super(battle);
    }

    /** Puts a trial move on the table. */
    void commit(March march) {
        for (int i = 0; i < march.pieces().size(); i++) {
            Base base = table.own(march.pieces().get(i));
            cross(base, table.centre(base), march.boxes().get(i).centre());
            state.set(Slots.MOVED, base, true);
        }
        march.commit();
    }

    /** For a base that was put where it is, or pushed there. */
    void stand(Base base) {
        cross(base, table.centre(base), table.centre(base));
    }

    private void cross(Base base, Point from, Point to) {
        int levels = base.type().terrainShaken;
        if (levels > status.terrainShaken(base)
                && table.ground().along(from, to, TerrainKind::rough) != null
                && !(status.isColumn(base) && isRoad(to))) {
            shake(base);
        }
    }

    void shake(Base base) {
        state.set(Slots.TERRAIN_SHAKEN, base, base.type().terrainShaken);
        battle.tell(DISORDERED, base);
    }

    boolean isRoad(Point point) {
        return table.ground().at(point, kind -> kind.look() == TerrainKind.Look.ROAD) != null;
    }

    void recover() {
        List<Base> still = new ArrayList<>(0);
        for (Base base : battle.pieces()) {
            if (status.terrainShaken(base) > 0 && status.isStanding(base) && !state.is(Slots.MOVED, base)) {
                still.add(base);
            }
        }
        for (Base base : battle.figures.rested(still)) {
            state.set(Slots.TERRAIN_SHAKEN, base, 0);
            battle.tell(RECOVERS, base);
        }
    }
}
