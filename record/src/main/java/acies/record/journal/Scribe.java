package acies.record.journal;

import acies.engine.play.Event;
import acies.engine.play.Snapshot;
import acies.engine.state.Cells;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.record.journal.Happening.Pose;
import acies.record.journal.Happening.Shift;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches a battle, and writes down all that changes from one decision to the next. */
final class Scribe {
    private static final Event.Kind PLACED = new Event.Kind("placed", "{piece} take up a new position.");

    private final TableBattle<?> battle;
    private final Narrator narrator;
    private final List<Happening> events = new ArrayList<>();
    private final @Nullable Pose[] poses;
    private final State before;
    private List<Snapshot.Pending> agenda;

    Scribe(TableBattle<?> battle, List<Snapshot.Pending> agenda) {
        this.battle = battle;
        this.narrator = new Narrator(battle.scenario());
        this.poses = new Pose[battle.pieces().size()];
        this.before = battle.state().copy();
        this.agenda = agenda;
        moves();
    }

    void hear(Event event) {
        events.add(narrator.tell(event, battle.turn(), moves()));
    }

    List<Happening> heard() {
        return events;
    }

    void quote(Side side, String intent) {
        events.add(narrator.quote(side, battle.turn(), intent));
    }

    Entry write(@Nullable Side side, @Nullable WrittenOrder order, Cup dice) {
        List<Shift> untold = moves();
        if (!untold.isEmpty()) {
            List<? extends Stand> moved =
                    WrittenOrder.find(battle, untold.stream().map(Shift::piece).toList());
            events.add(narrator.tell(
                    new Event.Happened(PLACED, moved.get(0).side(), moved, null, 0), battle.turn(), untold));
        }
        List<Snapshot.Pending> pending = battle.pending();
        Entry entry = new Entry(
                side == null ? null : side.id(),
                order,
                dice.faces(),
                dice.typed(),
                List.copyOf(events),
                Cells.changes(before, battle.state()),
                pending.equals(agenda) ? null : pending);
        events.clear();
        before.copyFrom(battle.state());
        agenda = pending;
        return entry;
    }

    /** Since this was last asked. A piece that left the table moved to where it last stood. */
    private List<Shift> moves() {
        List<Shift> moves = new ArrayList<>();
        for (Stand piece : battle.pieces()) {
            Box box = battle.table().box(piece);
            Pose from = poses[piece.index()];
            Pose to = new Pose(box.x(), box.y(), box.facing());
            if (from != null && !from.equals(to)) {
                moves.add(new Shift(piece.id(), from, to));
            }
            poses[piece.index()] = battle.table().has(piece) ? to : null;
        }
        return List.copyOf(moves);
    }
}
