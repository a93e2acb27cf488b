package acies.rules.simon.ancients.battle;

import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.rules.simon.ancients.procedure.Fire;
import acies.rules.simon.ancients.procedure.Tests;
import acies.rules.simon.common.Hits;
import acies.rules.simon.common.Vacancy;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.troops.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Light troops that are out in front of their line: they fire, and try to get back. */
record Skirmish(AncientBattle battle) {
    /** How many places away from the line a unit may be put when it is crowded. */
    private static final int PLACES = 4;

    List<Unit> out(Side side) {
        return battle.table().troops(side, battle::isOut);
    }

    Fire.Volley survey(Unit unit, Unit target) {
        boolean cover = battle.figures.isInCover(target);
        return new Fire.Volley(unit.type(), battle.stands(unit), target.type(), cover);
    }

    Roll<Fire.Volley, Hits> volley(Unit unit, Unit target) {
        return battle.procedures.fire().against(unit, target, survey(unit, target));
    }

    /** The reason why a light unit may not fire at a target from anywhere, or null. */
    @Nullable
    String refuseTarget(Unit unit, Unit target) {
        if (battle.figures.isEngaged(target)) {
            return "Light troops do not fire into a melee.";
        }
        return battle.procedures.fire().ban(() -> survey(unit, target));
    }

    void fire(Side side) {
        Table<Unit> table = battle.table();
        for (Unit unit : out(side)) {
            Unit target = table.own(Objects.requireNonNull(battle.state().get(AncientSlots.TARGET, unit)));
            // A unit left out from an earlier bound fires only if its target is still before it.
            boolean bears = table.has(target)
                    && (battle.hasActed(unit)
                            || (!battle.figures.isEngaged(unit)
                                    && refuseTarget(unit, target) == null
                                    && battle.figures.bears(unit, target)));
            if (bears) {
                fire(unit, target);
            }
        }
    }

    void fire(Unit unit, Unit target) {
        int hits = battle.resolve(volley(unit, target)).count();
        if (hits >= battle.numbers.volley) {
            battle.state().set(AncientSlots.MUST_TEST, target, true);
        }
        battle.losses.strike(target, hits);
    }

    void sendOut(Unit unit, Unit target) {
        battle.state().set(AncientSlots.ACTED, unit, true);
        battle.state().set(AncientSlots.TARGET, unit, target);
        battle.tell(Events.DASHED, unit, target, 0);
    }

    void runOver(Unit light, @Nullable Unit by) {
        battle.tell(Events.RUN_OVER, light, by, 0);
        sendBehindLine(light);
        battle.losses.maul(light, battle.numbers.runOverHits);
    }

    void retire(Side side) {
        for (Unit unit : out(side)) {
            battle.state().set(AncientSlots.ACTED, unit, true);
            Tests.Retire test = new Tests.Retire(battle.state().get(AncientSlots.CONTROL, unit), unit.type());
            if (battle.procedures.retire().passes(battle, unit, test)) {
                sendBehindLine(unit);
            }
        }
    }

    void sendBehindLine(Unit unit) {
        battle.state().set(AncientSlots.TARGET, unit, null);
        battle.figures.putBehindLine(unit);
    }

    /** Puts a unit behind the nearest formed unit that has room there, in its own division if it can. */
    void putBehindLine(Unit unit) {
        Table<Unit> table = battle.table();
        Box box = table.box(unit);
        List<Unit> line = table.troops(unit.side(), Unit::isFormed);
        line.sort(Comparator.<Unit, Boolean>comparing(
                        other -> other.badge().commander() != unit.badge().commander())
                .thenComparingDouble(other -> box.centre().distanceTo(table.centre(other))));
        Box place = null;
        for (int i = 0; place == null && i < line.size(); i++) {
            place = vacancy(unit, behind(line.get(i), box), 0);
        }
        if (place == null) {
            place = vacancy(unit, line.isEmpty() ? towardHome(unit, box) : behind(line.get(0), box), PLACES);
        }
        if (place != null) {
            table.place(unit, place);
        }
        battle.tell(Events.RETIRED, unit);
    }

    private Box behind(Unit formed, Box box) {
        Box shelter = battle.table().box(formed);
        double back = shelter.halfDepth() + battle.numbers.behind + box.halfDepth();
        return box.movedTo(shelter.point(-back, 0), shelter.facing());
    }

    /** With no line to shelter behind, a unit goes a move toward its own edge. */
    private Box towardHome(Unit unit, Box box) {
        int home = battle.table().home(unit.side());
        Box inside = battle.table().ground().table().grown(-box.bound());
        return box.movedTo(inside.nearestTo(box.centre().step(home, battle.pace(unit), 0)), Facing.opposite(home));
    }

    private @Nullable Box vacancy(Unit unit, Box wanted, int reach) {
        Table<Unit> table = battle.table();
        int standOff = battle.numbers.standOff;
        return Vacancy.near(
                table,
                unit,
                wanted,
                standOff,
                reach,
                box -> Vacancy.isClearOf(table, unit.side().enemy(), box, standOff));
    }
}
