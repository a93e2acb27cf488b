package acies.rules.simon.common;

import acies.engine.play.Battle;
import acies.engine.play.Event;
import acies.engine.state.Piece;
import acies.table.game.Look;
import acies.table.umpire.Track;
import java.util.List;
import java.util.stream.IntStream;

/** The Survivability sheets of a battle. A unit's sheet is kept on one of its pieces, its holder. */
public final class Sheets {
    private static final Event.Kind CROSSED_OFF =
            new Event.Kind("boxes-crossed", "{piece} are down to Survivability {value}.");
    private static final Event.Kind USED_UP = new Event.Kind("sheet-used-up", "{piece} have no Survivability left.");

    private final Battle<?> battle;
    private final Survivability sheet;

    public Sheets(Battle<?> battle, Survivability sheet) {
        this.battle = battle;
        this.sheet = sheet;
    }

    private int crossed(Piece holder) {
        return battle.state().get(CommonSlots.CROSSED, holder);
    }

    public int boxesLeft(Piece holder) {
        return sheet.boxes() - crossed(holder);
    }

    /** The share of its boxes that a unit has crossed off. */
    public double wear(Piece holder) {
        return (double) crossed(holder) / sheet.boxes();
    }

    /** The highest box of a sheet that has one left. */
    public int highest(Piece holder) {
        return sheet.box(crossed(holder));
    }

    /** Crosses off an attack's hits, but never the last {@code spared} boxes. */
    public void hit(Piece holder, int hits, int spared) {
        cross(holder, hits * sheet.perHit(), spared);
    }

    /** Crosses off what a failed roll costs, but never the last {@code spared} boxes. */
    public void fail(Piece holder, int spared) {
        cross(holder, sheet.onFailure(), spared);
    }

    private void cross(Piece holder, int boxes, int spared) {
        int crossing = Math.min(boxes, boxesLeft(holder) - spared);
        if (crossing > 0) {
            battle.state().add(CommonSlots.CROSSED, holder, crossing);
            boolean left = boxesLeft(holder) > 0;
            battle.tell(left ? CROSSED_OFF : USED_UP, holder, null, left ? highest(holder) : 0);
        }
    }

    /** A unit that has been hit shows its highest box. */
    public List<Look.Marker> markers(Piece holder) {
        if (crossed(holder) == 0 || boxesLeft(holder) == 0) {
            return List.of();
        }
        String box = Integer.toString(highest(holder));
        return List.of(new Look.Marker(Look.Symbol.HIT, box, "Survivability " + box));
    }

    public Look.Sheet look(Piece holder) {
        List<String> boxes = IntStream.range(0, sheet.boxes())
                .mapToObj(box -> Integer.toString(sheet.box(box)))
                .toList();
        return new Look.Sheet("Survivability", boxes, crossed(holder));
    }

    public Track track(Piece holder) {
        return Track.of("Boxes crossed off", battle.state(), CommonSlots.CROSSED, holder, 0, sheet.boxes() - 1);
    }
}
