package acies.rules.simon.ancients.battle;

import acies.rules.simon.ancients.troops.TroopSpec;
import acies.rules.simon.ancients.troops.TroopType;
import acies.table.geometry.Box;
import acies.table.troops.Badge;
import acies.table.troops.Stand;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A unit of stands, or a commander, who has no spec. */
final class Unit extends Stand {
    private final @Nullable TroopSpec spec;
    private final int files;

    Unit(Badge badge, @Nullable TroopSpec spec, int files) {
        super(badge);
        this.spec = spec;
        this.files = files;
    }

    /** The same piece in a commander's division, starting from a given place. */
    Unit under(Unit commander, Box start) {
        Badge old = badge();
        Badge badge = new Badge(
                old.index(),
                old.id(),
                old.side(),
                old.name(),
                old.role(),
                old.figure(),
                old.plan(),
                old.unit(),
                commander.index(),
                old.host(),
                old.arrives(),
                start);
        return new Unit(badge, spec, files);
    }

    TroopSpec spec() {
        return Objects.requireNonNull(spec);
    }

    TroopType type() {
        return spec().type();
    }

    boolean isLight() {
        return role().isLight();
    }

    /** Formed units make the line. */
    boolean isFormed() {
        return !isLight() && !isLeader();
    }

    /** Stands across its front when it has so many left. */
    int files(int stands) {
        return Math.min(files, stands);
    }

    int depth(int stands) {
        return depth(type(), stands, files);
    }

    static int depth(TroopType type, int stands, int files) {
        return (stands + files - 1) / files * type.depth();
    }
}
