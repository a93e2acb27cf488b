package acies.rules.hoplite.battle;

import acies.engine.state.Side;
import acies.rules.hoplite.procedure.Effect;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Figures that the program measures and moves itself. */
record ScreenFigures(HopliteBattle battle) implements Figures {
    @Override
    public List<Unit> enemies(Unit unit) {
        return battle.contacts.enemies(unit);
    }

    @Override
    public @Nullable Unit mainEnemy(Unit unit) {
        return battle.contacts.mainEnemy(unit);
    }

    @Override
    public boolean isEngaged(Unit unit) {
        return battle.contacts.isEngaged(unit);
    }

    @Override
    public int toward(Unit unit, Unit enemy) {
        return battle.contacts.toward(unit, enemy);
    }

    @Override
    public @Nullable Unit nearest(Unit from, Side side, Predicate<Unit> wanted) {
        return battle.table().nearest(from, side, wanted);
    }

    @Override
    public Sight sight(Unit unit, boolean advanced) {
        return battle.nerves.sight(unit, advanced);
    }

    @Override
    public void fallBack(Unit unit, int bearing, int distance) {
        battle.flight.fallBack(unit, bearing, distance);
    }

    @Override
    public void retire(Unit unit, int distance) {
        battle.flight.drawOff(unit, distance);
    }

    @Override
    public boolean isSheltered(Unit unit) {
        return battle.flight.isSheltered(unit);
    }

    @Override
    public boolean isStopped(Unit router) {
        Measures measures = battle.muster.measures;
        long friends = battle.table().within(router, measures.rally, router.side()).stream()
                .filter(friend -> !battle.units.routs(friend))
                .count();
        return friends >= measures.friendsToRally || battle.generals.touches(router);
    }

    @Override
    public List<Unit> witnesses(Unit router) {
        List<Unit> friends = battle.table().within(router, battle.muster.measures.nearRout, router.side());
        friends.removeIf(friend -> !battle.table().sees(friend, router));
        return friends;
    }

    @Override
    public void run(Unit router) {
        battle.flight.run(router);
    }

    @Override
    public void advance(Unit unit, Effect effect) {
        battle.combats.advance(unit, effect);
    }

    @Override
    public void evade(Unit unit, Unit charger) {
        battle.evades.run(unit, charger);
    }

    @Override
    public boolean rush(Unit unit, Unit target) {
        return battle.marches.rush(unit, target);
    }

    @Override
    public boolean pressOn(Unit unit) {
        return !battle.charges.declareOnNearest(unit) && battle.marches.closeIn(unit);
    }

    @Override
    public void withdraw(Unit general, Predicate<Unit> fit) {
        battle.generals.rideOff(general, fit);
    }

    @Override
    public String say(int distance) {
        return battle.muster.measures.scale.say(distance);
    }
}
