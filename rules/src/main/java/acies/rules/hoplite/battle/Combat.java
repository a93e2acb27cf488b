package acies.rules.hoplite.battle;

import acies.engine.state.Side;
import acies.rules.hoplite.procedure.Melee;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Units that fight one round together: a pair that are each other's main enemy, and all whose main enemy is among them. */
record Combat(List<Unit> a, List<Unit> b) {
    /** The combat that a unit is in, with its own side as {@code a}; null if it is in none. */
    static @Nullable Combat of(Unit unit, Contacts contacts) {
        Unit one = unit;
        Unit other = contacts.mainEnemy(one);
        // Each step leads to a longer contact, or to an earlier unit, so it must come to a pair.
        for (Unit next = other == null ? null : contacts.mainEnemy(other);
                next != null && !next.equals(one);
                next = contacts.mainEnemy(next)) {
            one = Objects.requireNonNull(other);
            other = next;
        }
        if (other == null) {
            return null;
        }
        Combat combat = new Combat(new ArrayList<>(2), new ArrayList<>(2));
        combat.gather(new ArrayList<>(List.of(one, other)), unit.side(), contacts);
        return combat;
    }

    private void gather(List<Unit> found, Side sideA, Contacts contacts) {
        for (int i = 0; i < found.size(); i++) {
            Unit member = found.get(i);
            List<Unit> own = member.side() == sideA ? a : b;
            if (own.size() == Melee.MOST_UNITS) {
                continue;
            }
            own.add(member);
            for (Unit enemy : contacts.enemies(member)) {
                if (!found.contains(enemy) && member.equals(contacts.mainEnemy(enemy))) {
                    found.add(enemy);
                }
            }
        }
    }
}
