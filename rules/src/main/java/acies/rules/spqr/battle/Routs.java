package acies.rules.spqr.battle;

import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.rules.spqr.procedure.Chance;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.move.March;
import acies.table.move.Retreat;
import acies.table.move.Stop;
import acies.table.troops.Stand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Routers run straight away until something stops them for good, and pursuers go after them. */
final class Routs extends Chapter {
    private static final Event.Kind ROUTS = new Event.Kind("routs", "{piece} rout.");
    private static final Event.Kind RUNS = new Event.Kind("runs", "{piece} run {distance}.");
    private static final Event.Kind SCATTERS = new Event.Kind("scatters", "{piece} scatter, and are taken off.");
    private static final Event.Kind CUT_DOWN = new Event.Kind("cut-down", "{piece} are cut down by {other}.");
    private static final Event.Kind LOST = new Event.Kind("leader-lost", "{piece} is lost in the rout.");
    private static final Event.Kind PURSUES = new Event.Kind("pursues", "{piece} pursue {other}.");
    private static final Event.Kind REINS_IN = new Event.Kind("pursuit-ends", "{piece} end their pursuit in disorder.");

    Routs(SpqrBattle battle) {
        super(battle);
    }

    void rout(Base base, @Nullable Base by) {
        state.set(Slots.ROUTING, base, true);
        state.set(Slots.QUARRY, base, null);
        state.set(Slots.CHARGING, base, false);
        for (Base leader = table.leaderWith(base); leader != null; leader = table.leaderWith(base)) {
            risk(leader);
        }
        Box box = table.box(base);
        if (by == null || box.aspectOf(table.centre(by)) != Aspect.REAR) {
            table.place(base, box.movedTo(box.centre(), Facing.opposite(box.facing())));
        }
        battle.tell(ROUTS, base);
        battle.figures.run(base);
    }

    private void risk(Base leader) {
        table.place(leader, table.box(leader));
        if (battle.resolve(new Roll<>(
                        procedures.leaderLost(), new Chance.Situation(), leader.side(), Cast.of("leader", leader)))
                .low()) {
            table.remove(leader);
            state.set(Slots.OFFICER_POINTS, leader, 0);
            battle.tell(LOST, leader);
        }
    }

    /** Those that have not yet run this turn. */
    void runOn(Side side) {
        for (Base base : table.army(side)) {
            if (status.isRouting(base) && table.has(base) && !state.is(Slots.MOVED, base)) {
                battle.figures.run(base);
            }
        }
    }

    void run(Base base) {
        state.set(Slots.MOVED, base, true);
        Stop stop = Retreat.run(table, List.of(base), table.facing(base), measures.rout(base), Base::passes);
        Stand met = stop.troops();
        if (stop.isShort() && (met == null || !Base.passes(base, met))) {
            scatter(base);
            return;
        }
        battle.tell(RUNS, base, null, (int) stop.distance());
        for (Base enemy : table.army(base.side().enemy())) {
            if (base.equals(state.get(Slots.QUARRY, enemy))) {
                pursue(enemy, base);
            }
        }
    }

    /** A pursuit is straight ahead, and only by a base that has no other enemy on its hands. */
    boolean canPursue(Base base, Base quarry) {
        return table.has(quarry)
                && status.isRouting(quarry)
                && table.box(base).hasAhead(table.box(quarry))
                && !status.isEngaged(base);
    }

    /** One charge move. Routers are cut down if it would have carried the pursuer well beyond them. */
    void pursue(Base base, Base quarry) {
        if (!canPursue(base, quarry)) {
            endPursuit(base);
            return;
        }
        state.set(Slots.QUARRY, base, quarry);
        March march = new March(table, List.of(base));
        Stop stop = march.go(Leg.ahead(measures.chargeRange(base)), Base::passes);
        battle.footing.commit(march);
        battle.tell(PURSUES, base, quarry, 0);
        if (quarry.equals(stop.troops()) && stop.distance() < measures.chargeRange(base) - measures.baseDepth) {
            cutDown(quarry, base);
        } else if (status.isEngaged(base)) {
            battle.contact.squareUp(List.of(base));
            endPursuit(base);
        }
    }

    void endPursuit(Base base) {
        state.set(Slots.QUARRY, base, null);
        state.set(Slots.TERRAIN_SHAKEN, base, Math.max(status.terrainShaken(base), measures.afterPursuit));
        state.set(Slots.MOVED, base, true);
        status.lapse(base);
        battle.tell(REINS_IN, base);
    }

    void scatter(Base router) {
        remove(router, SCATTERS, null);
    }

    void cutDown(Base router, Base by) {
        remove(router, CUT_DOWN, by);
    }

    void remove(Base base, Event.Kind how, @Nullable Base by) {
        table.remove(base);
        state.set(Slots.QUARRY, base, null);
        battle.tell(how, base, by, 0);
        for (Base enemy : table.army(base.side().enemy())) {
            if (base.equals(state.get(Slots.QUARRY, enemy))) {
                endPursuit(enemy);
            }
        }
    }
}
