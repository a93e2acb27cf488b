package acies.rules.spqr.battle;

import acies.engine.state.Side;
import acies.rules.spqr.troops.Leader;
import acies.rules.spqr.troops.TroopType;
import acies.rules.spqr.troops.Unit;
import acies.table.scenario.Block;
import acies.table.scenario.Entry;
import acies.table.scenario.Roster;
import acies.table.scenario.Scenario;
import acies.table.scenario.UnitSpec;
import acies.table.troops.Badge;
import acies.table.troops.Figure;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.List;

/** One base of troops, or a leader. */
public final class Base extends Stand {
    /** A unit with no {@code files} of its own forms more ranks rather than stand wider than this. */
    private static final int WIDEST = 6;

    private final UnitSpec spec;

    private Base(Badge badge, UnitSpec spec) {
        this(badge, spec, badge.name());
    }

    private Base(Badge badge, UnitSpec spec, String name) {
        super(badge, name);
        this.spec = spec;
    }

    public static List<Base> muster(Scenario scenario, Measures measures) {
        int depth = measures.baseDepth;
        Roster<Base> roster = new Roster<>(scenario, depth / 2);
        for (Side side : Side.BOTH) {
            Figure rank = Figure.GENERAL;
            for (Entry entry : scenario.force(side).leaders()) {
                Block block = Block.single(Role.LEADER, rank, depth, depth);
                roster.add(side, entry, block, (badge, number) -> new Base(badge, entry.spec()));
                rank = Figure.OFFICER;
            }
            for (Entry entry : scenario.force(side).units()) {
                Unit unit = entry.spec(Unit.class);
                int ranks = (unit.bases() + WIDEST - 1) / WIDEST;
                int files = entry.files((unit.bases() + ranks - 1) / ranks);
                Block block = new Block(
                        unit.type().role, unit.type().figure, unit.bases(), files, measures.baseWidth, depth, 0);
                roster.add(side, entry, block, (badge, number) -> new Base(badge, unit));
            }
        }
        return roster.pieces();
    }

    Base labelled(String name) {
        return new Base(badge(), spec, name);
    }

    Unit unit() {
        return (Unit) spec;
    }

    TroopType type() {
        return unit().type();
    }

    Leader leader() {
        return (Leader) spec;
    }

    boolean isLight() {
        return role().isLight();
    }

    /** Light troops pass through friends and are passed through. */
    static boolean passes(Stand mover, Stand other) {
        return !mover.isEnemyOf(other)
                && (mover.role().isLight() || other.role().isLight());
    }
}
