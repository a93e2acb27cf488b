package acies.rules.hosts.battle;

import acies.engine.play.Event;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.move.Retreat;
import acies.table.move.Stop;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The retreats after one round of melees. Where each company would go is settled before the dice are rolled. */
final class Retreating {
    private static final Event.Kind RETREATS = new Event.Kind("retreats", "{piece} retreat.");

    private static final int NUDGE = 4 * Box.TOUCH;

    private final HostsBattle battle;
    private final Battlefield field;
    private final Table<Company> table;
    private final Legions legions;
    private final int[] bearings;
    private final Map<Company, Company> ranksBehind = new HashMap<>();

    Retreating(HostsBattle battle, List<Bout> bouts) {
        this.battle = battle;
        this.field = battle.field();
        this.table = battle.table();
        this.legions = new Legions(field);
        this.bearings = new int[battle.pieces().size()];
        for (Bout bout : bouts) {
            bout.ours().forEach(this::survey);
            bout.theirs().forEach(this::survey);
        }
    }

    /** Straight back, or straight away from an enemy that has only its flank or rear. */
    private void survey(Company company) {
        Company opponent = field.opponent(company, field.foes(company));
        bearings[company.index()] =
                field.fronting(company, opponent) > 0 ? Facing.opposite(table.facing(company)) : table.facing(opponent);
        Company behind = field.behind(company);
        if (behind != null && !field.slipsThrough(company, behind) && !field.isEngaged(behind)) {
            ranksBehind.put(company, behind);
            bearings[behind.index()] = Facing.opposite(table.facing(behind));
        }
        // Asked now, so that the answer is not changed by the losses.
        legions.isInLines(company);
    }

    /** What is left of one side of a melee. The rank behind a destroyed company takes its part, so that a group holds together. */
    List<Company> survivors(List<Bout> melee, boolean ours) {
        List<Company> survivors = new ArrayList<>();
        for (Bout bout : melee) {
            for (Company company : ours ? bout.ours() : bout.theirs()) {
                Company left = table.has(company) ? company : ranksBehind.getOrDefault(company, company);
                if (table.has(left) && !survivors.contains(left)) {
                    survivors.add(left);
                }
            }
        }
        return survivors;
    }

    /** A company with the ranks behind it that are free to go too. They are added to those taken, and skip any there. */
    static List<Company> file(Battlefield field, Company front, List<Company> taken) {
        List<Company> file = new ArrayList<>();
        Company next = front;
        do {
            file.add(next);
            taken.add(next);
            next = field.behind(next);
        } while (next != null && !taken.contains(next) && !field.slipsThrough(front, next) && !field.isEngaged(next));
        return file;
    }

    void retreat(List<Company> losers) {
        List<Company> moved = new ArrayList<>(losers);
        List<Company> trapped = new ArrayList<>();
        List<Company> lost = new ArrayList<>();
        for (Company loser : losers) {
            int bearing = bearings[loser.index()];
            int distance = field.book().retreats().of(loser);
            List<Company> file =
                    bearing == Facing.opposite(table.facing(loser)) ? file(field, loser, moved) : List.of(loser);
            Stop stop = Retreat.run(table, file, bearing, distance, legions.passage());
            if (stop.cause() == Stop.Cause.EDGE) {
                lost.add(file.get(file.size() - 1));
            } else if (stop.distance() + Box.TOUCH
                    < Math.min(distance, field.book().retreats().room())) {
                trapped.add(loser);
            } else if (legions.isInLines(loser)) {
                keepLines(loser);
            }
        }
        if (trapped.size() < losers.size()) {
            battle.tell(
                    RETREATS,
                    moved.stream()
                            .distinct()
                            .filter(company -> !trapped.contains(company))
                            .toList(),
                    null,
                    0);
        }
        lost.forEach(battle.losses()::driveOff);
        trapped.forEach(battle.losses()::trap);
    }

    /** A line that comes to rest against another by chance stands a little apart, so that the legion is still in lines. */
    private void keepLines(Company company) {
        Box box = table.box(company);
        for (Company friend : table.within(company, 0, company.side())) {
            int ahead = field.fronting(friend, company) > 0 ? NUDGE : field.fronting(company, friend) > 0 ? -NUDGE : 0;
            Box apart = box.moved(box.facing(), ahead, 0);
            if (ahead != 0 && table.hasRoom(company, apart)) {
                table.place(company, apart);
                return;
            }
        }
    }
}
