package acies.rules.hoplite.battle;

import acies.engine.state.Side;
import acies.rules.hoplite.procedure.Shooting;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.ground.Shapes;
import acies.table.ground.TerrainKind;
import acies.table.move.Overlay;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who can shoot at whom, and how the target looks to the shooter. */
final class Aiming extends Chapter {
    Aiming(HopliteBattle battle) {
        super(battle);
    }

    /** Why the unit cannot shoot at all this turn, or null. */
    @Nullable
    String whyNot(Unit unit) {
        if (unit.card.weapon().range() == 0) {
            return "They have no missiles.";
        }
        if (units.routs(unit) || units.since(Slots.REFORMED_AT, unit) == 0) {
            return "Troops who are routing or re-forming do not shoot.";
        }
        return battle.figures.isEngaged(unit) ? "Nobody shoots out of a combat." : null;
    }

    /** Why it cannot shoot at this enemy, or null. */
    @Nullable
    String whyNot(Unit unit, Unit target) {
        if (!table.isWithin(unit, target, unit.card.weapon().range())) {
            return "The target is out of range.";
        }
        if (!units.isOpen(unit) && !table.box(unit).hasInArc(table.box(target), measures.arc)) {
            return "The target is outside their arc.";
        }
        if (target.isLeader() ? !isExposed(target) : contacts.isEngaged(target)) {
            return target.isLeader()
                    ? "A general so near his troops cannot be picked out."
                    : "Nobody shoots into a combat.";
        }
        if (!table.sees(unit, target)) {
            return "The ground hides the target.";
        }
        if (table.screen(unit, target, between -> !table.isUphill(unit, between)) != null) {
            return "Other troops are in the way.";
        }
        return target.isLeader() ? null : measures.shootingBans.against(() -> volley(unit, target));
    }

    private boolean isExposed(Unit general) {
        return table.host(general) == null
                && table.within(general, measures.apart, general.side()).stream()
                        .noneMatch(friend -> table.distance(general, friend) < measures.apart - Box.TOUCH);
    }

    /** The enemies in range, their general last. */
    List<Unit> inRange(Unit unit) {
        Side enemy = unit.side().enemy();
        List<Unit> near = table.within(unit, unit.card.weapon().range(), enemy);
        Unit general = battle.generals.of(enemy);
        if (general != null && table.isWithin(unit, general, unit.card.weapon().range())) {
            near.add(general);
        }
        return near;
    }

    /** The nearest enemy that it can shoot at, or null. */
    @Nullable
    Unit nearest(Unit unit) {
        List<Unit> near = inRange(unit);
        Point from = table.centre(unit);
        near.sort(Comparator.comparingDouble(enemy -> from.distanceTo(table.centre(enemy))));
        for (Unit enemy : near) {
            if (whyNot(unit, enemy) == null) {
                return enemy;
            }
        }
        return null;
    }

    /** A volley by one of its bases. */
    Shooting.Volley volley(Unit unit, Unit target) {
        Box box = table.box(target);
        Point from = table.centre(unit);
        Aspect side = box.aspectOf(from);

        Point face = box.nearestTo(from);
        boolean cover = table.isIn(target, TerrainKind::cover)
                || table.ground()
                                .along(
                                        face,
                                        face.step(face.bearingTo(from), measures.behindCover, 0),
                                        TerrainKind::cover)
                        != null;
        return volley(
                unit,
                target,
                side == Aspect.RIGHT || side == Aspect.REAR,
                units.ranks(target) > 1,
                movedFar(target),
                cover);
    }

    boolean movedFar(Unit target) {
        return state.get(Slots.MOVED, target) > measures.movedFar + Box.TOUCH;
    }

    Shooting.Volley volley(
            Unit unit, Unit target, boolean shieldlessSide, boolean deep, boolean movedFar, boolean cover) {
        boolean exposed = shieldlessSide && !units.isOpen(target);
        Shooting.Target seen = new Shooting.Target(
                units.type(target),
                target.card.armoured(),
                exposed || !target.card.shield(),
                deep,
                movedFar,
                target.card.horseArmour(),
                cover);
        return new Shooting.Volley(
                units.code(unit), 1, units.isDisorganised(unit), units.type(unit), unit.card.weapon(), seen);
    }

    Overlay overlay(Unit unit) {
        Box box = table.box(unit);
        int range = unit.card.weapon().range();
        return units.isOpen(unit)
                ? new Overlay(Overlay.Kind.RANGE, Shapes.around(box, range))
                : new Overlay(Overlay.Kind.ARC, Shapes.arc(box, range, measures.arc));
    }
}
