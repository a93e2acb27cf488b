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
        return sheet.highest(crossed(holder));
    }

    /** Whether a unit that has so many stands or tanks left is destroyed. */
    public boolean isDestroyed(Piece holder, int left) {
        return sheet.isDestroyed(crossed(holder), left);
    }

    /** Crosses off an attack's hits, but never the last {@code spared} boxes. */
    public void hit(Piece holder, int hits, int spared) {
        crossTo(holder, sheet.afterHits(crossed(holder), hits, spared));
    }

    /** Crosses off what a failed roll costs, but never the last {@code spared} boxes. */
    public void fail(Piece holder, int spared) {
        crossTo(holder, sheet.afterFailure(crossed(holder), spared));
    }

    private void crossTo(Piece holder, int crossed) {
        if (crossed > crossed(holder)) {
            battle.state().set(CommonSlots.CROSSED, holder, crossed);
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
