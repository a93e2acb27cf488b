package acies.rules.spqr.battle;

import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.rules.spqr.procedure.ArmyMorale;
import acies.rules.spqr.procedure.Charge;
import acies.rules.spqr.procedure.Harm;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.geometry.Sweep;
import acies.table.move.March;
import acies.table.move.Stop;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who may charge whom, and how a charge that has been declared goes in. */
final class Charges extends Chapter {
    /** A base of a force, and the enemy that it could charge. */
    record Lane(Base base, Box from, Base target) {}

    /** What a force could charge. Where there is nothing, the bar says why. */
    record Prospect(List<Lane> lanes, String bar) {
        static Prospect barred(String bar) {
            return new Prospect(List.of(), bar);
        }

        boolean isOpen() {
            return !lanes.isEmpty();
        }

        /** The lane to a target, or null. */
        @Nullable
        Lane to(@Nullable Piece target) {
            for (Lane lane : lanes) {
                if (lane.target().equals(target)) {
                    return lane;
                }
            }
            return null;
        }
    }

    static final String OUT_OF_REACH =
            "A charge needs an enemy straight ahead and within charge range; it cannot wheel.";
    static final String IN_COMBAT = "A target that is already in close combat cannot be charged.";

    static final String SHAKEN = "A charge needs an unshaken base to lead it.";
    private static final Prospect NOTHING_AHEAD = Prospect.barred(OUT_OF_REACH);
    private static final Event.Kind DECLARES = new Event.Kind("charge-declared", "{piece} will charge {other}.");
    private static final Event.Kind CHARGES = new Event.Kind("charges", "{piece} charge.");
    private static final Event.Kind LAPSES = new Event.Kind("charge-lapses", "{piece} have nothing left to charge.");
    private static final Event.Kind FALTERS = new Event.Kind("falters", "{piece} halt short of {other}.");

    final Step phase;

    private final Step launch;

    Charges(SpqrBattle battle) {
        super(battle);
        launch = battle.step("launch-charge", task -> launch(task.piece()));
        phase = battle.step("charges", task -> resolveAll(task.side()));
    }

    Prospect prospect(List<Base> force) {
        return prospect(force, new March(table, force));
    }

    /** What the force could charge from where a march has brought it. */
    Prospect prospect(List<Base> force, March march) {
        int range = measures.chargeRange(force);
        List<Base> ahead = enemiesAhead(force.get(0).side(), march.bounds(), range);
        if (ahead.isEmpty()) {
            return NOTHING_AHEAD;
        }
        String unfit = unfit(force);
        if (unfit != null) {
            return Prospect.barred(unfit);
        }
        List<Lane> lanes = new ArrayList<>(force.size());
        String bar = OUT_OF_REACH;
        for (int i = 0; i < force.size(); i++) {
            Box from = march.boxes().get(i);
            Base target = first(from, ahead, range);
            String hindrance = target == null ? bar : hindrance(force.get(i), from, target);
            if (hindrance != null) {
                bar = hindrance;
            } else if (target != null) {
                lanes.add(new Lane(force.get(i), from, target));
            }
        }
        if (lanes.isEmpty()) {
            return Prospect.barred(bar);
        }
        Stop stop = march.lookForRoom(Leg.ahead(range + Box.TOUCH), Base::passes);
        Stand met = stop.troops();
        if (met == null) {
            return Prospect.barred(stop.isShort() ? stop.reason() : OUT_OF_REACH);
        }
        return met.isEnemyOf(force.get(0))
                ? new Prospect(lanes, "")
                : Prospect.barred("A charge may not run into a friend.");
    }

    /** The enemies, routers apart, that lie within a distance straight ahead of a box. */
    List<Base> enemiesAhead(Side side, Box box, int distance) {
        Box strip =
                Box.at(box.point(distance / 2.0, 0), box.facing(), box.width(), box.depth() + distance + 4 * Box.TOUCH);
        List<Base> ahead = table.near(strip, 0, side.enemy());
        for (int i = ahead.size() - 1; i >= 0; i--) {
            if (status.isRouting(ahead.get(i)) || !strip.overlaps(table.box(ahead.get(i)))) {
                ahead.remove(i);
            }
        }
        return ahead;
    }

    /** Of some enemies, the one that a base going straight ahead would meet first, and most squarely; or null. */
    @Nullable
    Base first(Box from, List<Base> enemies, int distance) {
        Base first = null;
        double least = Double.POSITIVE_INFINITY;
        for (Base enemy : enemies) {
            Box box = table.box(enemy);
            if (from.hasAhead(box)) {
                double room = Sweep.room(
                        from, Facing.sin(from.facing()), Facing.cos(from.facing()), box, distance + Box.TOUCH);
                double rank = room + Math.abs(from.aside(box.centre())) / 100;
                if (room < distance + Box.TOUCH && rank < least) {
                    least = rank;
                    first = enemy;
                }
            }
        }
        return first;
    }

    @Nullable
    String unfit(List<Base> force) {
        for (Base base : force) {
            if (!base.type().attacks()) {
                return "Artillery cannot charge.";
            }
            if (status.isColumn(base)) {
                return "A march column cannot charge.";
            }
            if (isHopeless(base) && !base.unit().elite()) {
                return "In a hopeless army only elite bases may charge.";
            }
        }
        return null;
    }

    private boolean isHopeless(Base base) {
        return status.morale(base.side()) == ArmyMorale.Level.HOPELESS;
    }

    private @Nullable String hindrance(Base base, Box from, Base target) {
        if (status.levels(base) > 0) {
            return SHAKEN;
        }
        if (status.isEngaged(target)) {
            return IN_COMBAT;
        }
        Point edge = table.box(target).nearestTo(from.centre());
        if (table.ground().along(from.centre(), edge, kind -> kind.rough() || measures.defence(kind) > 0) != null) {
            return "A charge may cross nothing worse than a gentle slope.";
        }
        return ban(base, target);
    }

    @Nullable
    String ban(Base base, Base target) {
        return procedures
                .charge()
                .bans()
                .against(() -> new Charge.View(battle.survey.party(base), battle.survey.party(target), true));
    }

    /** The close combat that a charge would lead to, and the test on the way in. */
    List<Roll<?, ?>> forecast(Lane lane) {
        return List.of(
                battle.survey.meeting(lane.base(), lane.from(), lane.target(), true),
                battle.survey.charge(lane.base(), lane.target()));
    }

    /** Marks the bases. They move when the charge is resolved. */
    void declare(List<Base> force, Base target) {
        status.setOrder(force, Standing.ADVANCE);
        status.set(Slots.READY, force, false);
        status.set(Slots.CHARGING, force, true);
        battle.contact.enlist(force);
        battle.tell(DECLARES, force, target, 0);
    }

    private void resolveAll(Side side) {
        List<Base> army = table.army(side);
        for (int i = army.size() - 1; i >= 0; i--) {
            Base base = army.get(i);
            if (state.is(Slots.CHARGING, base) && base.equals(state.get(Slots.FORCE, base))) {
                launch.push(base);
            }
        }
    }

    /** Shooting and other moves may have changed things, so the charge goes in only if it still reaches an enemy. */
    private void launch(Base lead) {
        List<Base> force = battle.contact.force(lead);
        int range = measures.chargeRange(force);
        March march = new March(table, force);
        Stop stop = march.go(Leg.ahead(range + Box.TOUCH), Base::passes);
        Stand met = stop.troops();
        if (met == null || !met.isEnemyOf(lead)) {
            status.set(Slots.CHARGING, force, false);
            battle.tell(LAPSES, force, null, 0);
            return;
        }
        battle.footing.commit(march);
        battle.tell(CHARGES, force, null, 0);
        battle.contact.arrive(force, range - (int) stop.distance());
    }

    /** Each base that has reached an enemy tests its nerve against that enemy's. */
    void test(List<Base> force) {
        for (Base base : force) {
            Base target = state.is(Slots.CHARGING, base) ? status.facing(base) : null;
            if (target != null) {
                test(base, target, force);
            }
        }
        shakeHopeless(force);
    }

    Charge.Result test(Base base, Base target, List<Base> force) {
        Charge.Result result = battle.resolve(battle.survey.charge(base, target));
        if (result == Charge.Result.FALTERS) {
            falter(base, target, force);
        } else if (result == Charge.Result.SHAKES) {
            battle.losses.suffer(target, new Harm(Harm.Kind.NONE, 1), base);
        }
        return result;
    }

    void shakeHopeless(List<Base> force) {
        for (Base base : force) {
            if (isHopeless(base) && status.isStanding(base)) {
                battle.losses.suffer(base, new Harm(Harm.Kind.NONE, measures.hopelessShaken), null);
            }
        }
    }

    private void falter(Base base, Base target, List<Base> force) {
        List<Base> file = battle.figures.haltShort(base, force);
        status.set(Slots.CHARGING, file, false);
        file.forEach(battle.losses::halt);
        battle.tell(FALTERS, file, target, 0);
    }
}
