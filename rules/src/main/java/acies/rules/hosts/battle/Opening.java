package acies.rules.hosts.battle;

import acies.engine.play.Event;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.move.March;
import acies.table.move.Passage;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A line opens before scythed chariots: each company drops back the least distance that parts it from all its friends. */
final class Opening {
    private static final Event.Kind DROPS_BACK = new Event.Kind("drops-back", "{piece} drop back, and the line opens.");

    /** The least space that is plainly not a touch. */
    private static final int APART = 4 * Box.TOUCH;

    private final HostsBattle battle;
    private final Table<Company> table;
    private final List<Company> moved = new ArrayList<>();

    Opening(HostsBattle battle) {
        this.battle = battle;
        this.table = battle.table();
    }

    void open(List<Company> touched) {
        for (Company company : touched) {
            if (table.has(company)) {
                dropBack(company, Facing.opposite(table.facing(company)), 0, new HashSet<>());
            }
        }
        for (Side side : Side.BOTH) {
            List<Company> own = moved.stream()
                    .distinct()
                    .filter(company -> company.side() == side)
                    .toList();
            if (!own.isEmpty()) {
                battle.tell(DROPS_BACK, own, null, 0);
            }
        }
    }

    /** Those behind it go first, to make room. An enemy, impassable ground or the table's edge only stops it short. */
    private void dropBack(Company company, int bearing, double least, Set<Company> asked) {
        Box box = table.box(company);
        List<Company> friends = table.troops(company.side(), friend -> !friend.equals(company));
        List<Company> behind = new ArrayList<>(friends);
        behind.removeIf(friend -> box.centre().along(bearing, table.centre(friend)) <= 0
                || box.gapAlong(bearing + Facing.QUARTER, table.box(friend)) >= -Box.TOUCH);
        behind.sort(Comparator.comparingDouble(friend -> box.centre().along(bearing, table.centre(friend))));
        friends.removeAll(behind);
        double distance = parting(box, bearing, least, table.boxes(friends));
        for (Company friend : behind) {
            double space = box.gapAlong(bearing, table.box(friend)) - distance;
            if (space <= Box.TOUCH && asked.add(friend)) {
                dropBack(friend, bearing, APART - space, asked);
            }
        }
        March march = new March(table, List.of(company));
        if (march.go(march.toward(bearing, (int) distance), Passage.SOLID).distance() > 0) {
            march.commit();
            moved.add(company);
        }
    }

    /** The least distance along the bearing, from {@code least} on, at which a box touches none of the others. */
    private static double parting(Box box, int bearing, double least, List<Box> others) {
        double distance = least;
        for (int i = 0; i < others.size(); i++) {
            Box other = others.get(i);
            double past =
                    box.centre().along(bearing, other.centre()) + other.extent(bearing) + box.extent(bearing) + APART;
            if (past > distance && box.moved(bearing, distance, 0).touches(other)) {
                distance = past;
                i = -1;
            }
        }
        return distance;
    }
}
