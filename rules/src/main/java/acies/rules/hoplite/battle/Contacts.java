package acies.rules.hoplite.battle;

import acies.engine.state.Side;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.troops.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who touches whom, and with how many bases. It may suppose that one unit stands elsewhere, for a forecast. */
final class Contacts {
    private record Supposed(Unit unit, Box box) {}

    private static final Comparator<Unit> IN_ORDER = Comparator.comparingInt(Unit::index);

    private final Table<Unit> table;
    private final Units units;
    private final double sliver;
    private final @Nullable Supposed supposed;

    Contacts(Table<Unit> table, Units units, double sliver) {
        this(table, units, sliver, null);
    }

    private Contacts(Table<Unit> table, Units units, double sliver, @Nullable Supposed supposed) {
        this.table = table;
        this.units = units;
        this.sliver = sliver;
        this.supposed = supposed;
    }

    Contacts supposing(Unit unit, Box box) {
        return new Contacts(table, units, sliver, new Supposed(unit, box));
    }

    Box box(Unit unit) {
        return isSupposed(unit) ? Objects.requireNonNull(supposed).box() : table.box(unit);
    }

    private boolean isSupposed(Unit unit) {
        return supposed != null && supposed.unit().equals(unit);
    }

    /** The enemy units that it is in combat with. */
    List<Unit> enemies(Unit unit) {
        Side side = unit.side().enemy();
        List<Unit> touching = isSupposed(unit) ? table.near(box(unit), 0, side) : table.within(unit, 0, side);
        if (supposed != null && supposed.unit().side() == side && !touching.contains(supposed.unit())) {
            touching.add(supposed.unit());
            touching.sort(IN_ORDER);
        }
        for (int i = touching.size() - 1; i >= 0; i--) {
            if (length(unit, touching.get(i)) == 0) {
                touching.remove(i);
            }
        }
        return touching;
    }

    boolean isEngaged(Unit unit) {
        return !enemies(unit).isEmpty();
    }

    /** The edge that two share, in millimetres and the same from either side; 0 for a sliver. */
    private int length(Unit one, Unit other) {
        int length = box(one).contact(box(other));
        int base = Math.min(one.card.type().base(), other.card.type().base());
        return length + Box.TOUCH < sliver * base ? 0 : (length + Box.TOUCH) / Box.MM;
    }

    /** The enemy that it touches most; of equals, the first. */
    @Nullable
    Unit mainEnemy(Unit unit) {
        Unit main = null;
        int most = 0;
        for (Unit enemy : enemies(unit)) {
            int length = length(unit, enemy);
            if (length > most) {
                most = length;
                main = enemy;
            }
        }
        return main;
    }

    /** The edge of the unit that an enemy lies against. */
    Aspect edge(Unit unit, Unit enemy) {
        return box(unit).edgeToward(box(enemy));
    }

    /** The bearing from the unit to an enemy that it touches. */
    int toward(Unit unit, Unit enemy) {
        return edge(unit, enemy).bearing(box(unit).facing());
    }

    /** Its bases that touch an enemy, one bit each, rank by rank from the front left. */
    long fighting(Unit unit) {
        Box box = box(unit);
        int files = units.files(unit);
        int ranks = units.ranks(unit);
        int base = unit.card.type().base();
        long fighting = 0;
        for (Unit enemy : enemies(unit)) {
            Box other = box(enemy);
            Aspect edge = box.edgeToward(other);
            boolean flank = edge.isFlank();
            double middle =
                    flank ? box.halfDepth() - box.ahead(other.centre()) : box.halfWidth() + box.aside(other.centre());
            double half = other.extent(box.facing() + (flank ? 0 : Facing.QUARTER));
            for (int i = 0; i < (flank ? ranks : files); i++) {
                double shared = Math.min((i + 1.0) * base, middle + half) - Math.max((double) i * base, middle - half);
                int place = switch (edge) {
                    case FRONT -> i;
                    case REAR -> (ranks - 1) * files + i;
                    case LEFT -> i * files;
                    case RIGHT -> i * files + files - 1;
                };
                fighting |= shared + Box.TOUCH >= sliver * base ? 1L << place : 0;
            }
        }
        return fighting;
    }
}
