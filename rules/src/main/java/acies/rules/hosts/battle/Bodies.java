package acies.rules.hosts.battle;

import acies.table.geometry.Box;
import acies.table.troops.Groups;
import acies.table.troops.Table;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The groups that are offered for moving. Any aligned companies that touch may move together, but these are the ones
 * that would want to: of one kind, and not tied to a file that is held up behind other friends.
 */
record Bodies(Battlefield field, List<Company> ready) {
    List<List<Company>> all() {
        Set<Company> heldUp = new HashSet<>();
        for (Company company : ready) {
            Company next = isBlocked(company) ? company : null;
            while (next != null && heldUp.add(next)) {
                next = field.behind(next);
            }
        }
        return Groups.aligned(
                field.table(),
                ready,
                (one, other) -> areAlike(one, other) && heldUp.contains(one) == heldUp.contains(other));
    }

    private boolean isBlocked(Company company) {
        Table<Company> table = field.table();
        Box box = table.box(company);
        Company before = table.overlapped(box.moved(box.facing(), box.halfDepth(), 0), List.of(company));
        return before != null
                && !before.isEnemyOf(company)
                && !field.slipsThrough(company, before)
                && !(areAlike(company, before) && Groups.isAligned(table, company, before) && ready.contains(before));
    }

    private static boolean areAlike(Company one, Company other) {
        return one.role() == other.role()
                && one.type().isScythed() == other.type().isScythed()
                && one.badge().plan() == other.badge().plan();
    }
}
