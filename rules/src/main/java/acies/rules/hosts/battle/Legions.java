package acies.rules.hosts.battle;

import acies.rules.hosts.troops.Arm;
import acies.rules.hosts.troops.Special;
import acies.rules.hosts.troops.Troops;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.move.Passage;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Which legions are in lines. Each is looked at once, so this holds only for the position that it was made in. */
final class Legions {
    private final Battlefield field;
    private final List<Company> inLines = new ArrayList<>(0);
    private final List<Company> notInLines = new ArrayList<>(0);

    Legions(Battlefield field) {
        this.field = field;
    }

    boolean isInLines(Company company) {
        if (!company.hasLegion() || isAmong(company, notInLines)) {
            return false;
        }
        if (isAmong(company, inLines)) {
            return true;
        }
        boolean found = survey(company);
        (found ? inLines : notInLines).add(company);
        return found;
    }

    private static boolean isAmong(Company company, List<Company> members) {
        for (int i = 0; i < members.size(); i++) {
            if (company.sharesLegion(members.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Two lines or more, each a single company deep. Only its close-order foot make its lines. */
    private boolean survey(Company member) {
        List<Company> foot = field.table()
                .troops(
                        member.side(),
                        other -> member.sharesLegion(other) && other.type().isCloseOrderFoot());
        List<Box> boxes = field.table().boxes(foot);
        boolean second = false;
        for (int i = 0; i < foot.size(); i++) {
            if (field.isSupported(foot.get(i))) {
                return false;
            }
            for (int other = 0; other < foot.size() && !second; other++) {
                second = isLineBehind(boxes.get(i), boxes.get(other));
            }
        }
        return second;
    }

    /** It may cover a gap in the line before it, as on a chequerboard. */
    private boolean isLineBehind(Box front, Box rear) {
        double space = front.gapAlong(front.facing(), rear);
        return front.ahead(rear.centre()) < 0
                && space > Box.TOUCH
                && space <= field.book().lines().furthest()
                && front.gapAlong(front.facing() + Facing.QUARTER, rear) < front.halfWidth()
                && Math.abs(Facing.between(front.facing(), rear.facing())) <= Facing.QUARTER / 2;
    }

    /** The company as a roll knows it. Barbarians have the charge die already. */
    Troops troops(Company company) {
        return troops(company, this::isInLines);
    }

    static Troops troops(Company company, Predicate<Company> inLines) {
        Troops troops = company.troops();
        return troops.special() == Special.NONE && inLines.test(company)
                ? new Troops(troops.type(), troops.grade(), Special.LEGION)
                : troops;
    }

    /** Whether the other is foot of the company's own legion, and that legion is in lines. */
    boolean opensFor(Company company, Company other) {
        return company.sharesLegion(other) && other.type().arm() == Arm.FOOT && isInLines(company);
    }

    /** Whom a charge or a retreat may go through. */
    Passage passage() {
        Table<Company> table = field.table();
        return (mover, other) -> field.slipsThrough(mover, other) || opensFor(table.own(mover), table.own(other));
    }
}
