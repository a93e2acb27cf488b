package acies.rules.hoplite.battle;

import acies.engine.play.Event;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Sweep;
import acies.table.move.March;
import acies.table.move.Passage;
import acies.table.move.Retreat;
import acies.table.move.Stop;
import java.util.List;

/** Giving ground: falling back, retiring and routing. Troops forced over the table's edge are lost. */
final class Flight extends Chapter {
    private static final Event.Kind FALLS_BACK = new Event.Kind("falls-back", "{piece} fall back {distance}.");
    private static final Event.Kind RETIRES = new Event.Kind("retires", "{piece} retire {distance}.");
    private static final Event.Kind HEMMED_IN = new Event.Kind("hemmed-in", "{piece} have no room to give ground.");
    private static final Event.Kind STOPS = new Event.Kind("stops-retiring", "{piece} stop retiring.");
    private static final Event.Kind ROUTS = new Event.Kind("routs", "{piece} break and run!");
    private static final Event.Kind RUNS = new Event.Kind("runs", "{piece} flee {distance}.");
    private static final Event.Kind LEAVES = new Event.Kind("leaves", "{piece} quit the field.");
    private static final Event.Kind CUT_OFF = new Event.Kind("cut-off", "{piece} have nowhere to run, and scatter.");
    private static final Event.Kind RALLIES = new Event.Kind("rallies", "{piece} rally.");

    /** The ways that routers try, from the straightest. */
    private static final int[] SWERVES = {0, 450, -450, 900, -900};

    Flight(HopliteBattle battle) {
        super(battle);
    }

    /** Without turning. */
    void fallBack(Unit unit, int bearing, int distance) {
        giveGround(unit, bearing, distance, FALLS_BACK);
    }

    private void giveGround(Unit unit, int bearing, int distance, Event.Kind kind) {
        state.set(Slots.ADVANCED_AT, unit, 0);
        Stop stop = Retreat.run(
                table,
                List.of(unit),
                bearing,
                distance,
                battle.marches.pace(unit).keeping(0));
        state.add(Slots.MOVED, unit, (int) stop.distance());
        if (stop.cause() == Stop.Cause.EDGE) {
            leave(unit);
        } else {
            battle.tell(stop.distance() > Box.TOUCH ? kind : HEMMED_IN, unit, null, (int) stop.distance());
        }
    }

    void leave(Unit unit) {
        Unit general = table.leaderWith(unit);
        table.remove(unit);
        battle.tell(LEAVES, unit);
        if (general != null) {
            battle.loneGenerals.partFrom(general, unit, null);
        }
    }

    /** It makes the first of its moves back at once. */
    void beginRetiring(Unit unit) {
        if (!units.status(unit).givesGround()) {
            units.set(unit, Status.RETIRING);
            state.set(Slots.RETIREMENTS, unit, 0);
            battle.marches.finish(unit);
            retire(unit);
        }
    }

    void retire(Unit unit) {
        state.add(Slots.RETIREMENTS, unit, 1);
        units.stamp(Slots.RETIRED_AT, unit);
        battle.figures.retire(unit, (int) (units.type(unit).move() * measures.retire));
        if (table.has(unit)
                && (state.get(Slots.RETIREMENTS, unit) >= measures.longestRetirement
                        || battle.figures.isSheltered(unit))) {
            stopRetiring(unit);
        }
    }

    /** The move of troops who retire. */
    void drawOff(Unit unit, int distance) {
        int rear = Facing.opposite(table.facing(unit));
        int home = table.home(unit.side());
        int bearing = awayFromCombat(unit, Math.abs(Facing.between(rear, home)) > Facing.QUARTER ? home : rear);
        giveGround(unit, bearing, battle.marches.affordable(unit, bearing, distance), RETIRES);
    }

    void stopRetiring(Unit unit) {
        units.set(unit, Status.STEADY);
        battle.tell(STOPS, unit);
    }

    boolean isSheltered(Unit unit) {
        return battle.generals.touches(unit)
                || table.within(unit, measures.shelter, unit.side()).stream()
                        .anyMatch(friend -> units.type(friend).isClose()
                                && !units.status(friend).givesGround());
    }

    private int awayFromCombat(Unit unit, int otherwise) {
        Unit enemy = contacts.mainEnemy(unit);
        return enemy == null ? otherwise : Facing.opposite(contacts.toward(unit, enemy));
    }

    /** It breaks off and runs. Friends who see it must test, and the enemies that it was fighting may pursue. */
    void rout(Unit unit) {
        if (!units.routs(unit)) {
            units.set(unit, Status.ROUTING);
            state.set(Slots.AFTER_ROUT, unit.side(), true);
            state.set(Slots.CHARGING, unit, null);
            battle.marches.finish(unit);
            battle.tell(ROUTS, unit);
            battle.figures.witnesses(unit).forEach(friend -> state.set(Slots.OWES_TEST, friend, true));
        }
        Unit general = table.leaderWith(unit);
        if (general != null) {
            battle.loneGenerals.partFrom(general, unit, battle.figures.mainEnemy(unit));
        }
        battle.figures.enemies(unit).forEach(winner -> battle.pursuit.offer(winner, unit));
        battle.figures.run(unit);
    }

    /** A charge move away from any enemy that it touches, or else toward its own edge. */
    void run(Unit unit) {
        int bearing = wayOut(unit, awayFromCombat(unit, table.home(unit.side())));
        battle.formations.faceToward(unit, bearing);
        Box start = table.box(unit);
        int distance = battle.marches.affordable(unit, bearing, units.type(unit).charge());
        Stop stop = Retreat.run(table, List.of(unit), bearing, distance, Passage.FRIENDS);
        state.add(Slots.MOVED, unit, (int) stop.distance());
        state.set(Slots.ADVANCED_AT, unit, 0);
        if (stop.cause() == Stop.Cause.EDGE) {
            leave(unit);
        } else if (stop.isShort() && stop.distance() < unit.card.type().base() / 2.0) {
            cutOff(unit);
        } else {
            battle.tell(RUNS, unit, null, (int) stop.distance());
        }
        if (!units.isOpen(unit)) {
            burstThrough(unit, start, bearing, stop.distance());
        }
    }

    void cutOff(Unit router) {
        battle.losses.destroy(router, CUT_OFF);
    }

    /** The straightest way that enemies and impassable ground leave open, or else the longest. */
    private int wayOut(Unit unit, int bearing) {
        March march = new March(table, List.of(unit));
        int best = bearing;
        double longest = 0;
        for (int swerve : SWERVES) {
            int way = Facing.normal(bearing + swerve);
            Stop stop = march.look(march.toward(way, units.type(unit).charge()), Passage.FRIENDS);
            if (!stop.isShort() || stop.cause() == Stop.Cause.EDGE) {
                return way;
            }
            if (stop.distance() > longest + Box.TOUCH) {
                longest = stop.distance();
                best = way;
            }
        }
        return best;
    }

    private void burstThrough(Unit router, Box start, int bearing, double distance) {
        for (Unit friend : table.troops(router.side())) {
            boolean formed = !friend.equals(router) && !units.isOpen(friend) && !units.routs(friend);
            if (formed
                    && Sweep.room(start, Facing.sin(bearing), Facing.cos(bearing), table.box(friend), distance)
                            < distance - Box.TOUCH) {
                battle.losses.disorganise(friend);
            }
        }
    }

    /** It turns to face the enemy's edge, which takes its move. */
    void rally(Unit unit) {
        units.set(unit, Status.STEADY);
        battle.formations.faceToward(unit, Facing.opposite(table.home(unit.side())));
        battle.marches.finish(unit);
        units.stamp(Slots.BUSY_AT, unit);
        battle.tell(RALLIES, unit);
    }
}
