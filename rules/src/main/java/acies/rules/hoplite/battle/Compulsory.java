package acies.rules.hoplite.battle;

import acies.engine.play.Event;
import acies.engine.play.Step;
import acies.engine.state.Side;
import acies.table.geometry.Aspect;
import java.util.List;
import java.util.Objects;

/** The moves that a side has no say in, made before its orders. */
final class Compulsory extends Chapter {
    private static final Event.Kind FACES = new Event.Kind("faces", "{piece} turn to face {other}.");

    final Step phase;

    Compulsory(HopliteBattle battle) {
        super(battle);
        phase = battle.step("compulsory", task -> move(task.side()));
    }

    private void move(Side side) {
        for (Unit unit : table.troops(side)) {
            move(unit);
            if (table.has(unit) && !units.routs(unit)) {
                turnToFace(unit);
            }
        }
        battle.loneGenerals.rejoin(side);
    }

    void move(Unit unit) {
        switch (units.status(unit)) {
            case ROUTING -> runOrRally(unit);
            case RETIRING -> retire(unit);
            case PURSUING -> battle.pursuit.goOn(unit);
            case HALTED, CHECKED -> lift(unit);
            case EAGER -> advance(unit);
            case STEADY -> {}
        }
    }

    private void runOrRally(Unit unit) {
        boolean free = state.is(Slots.FREE_RALLY, unit);
        state.set(Slots.FREE_RALLY, unit, false);
        battle.marches.finish(unit);
        boolean engaged = battle.figures.isEngaged(unit);
        boolean stopped = !engaged && battle.figures.isStopped(unit);
        if (engaged || !(stopped || free)) {
            battle.figures.run(unit);
        } else if (stopped && measures.ralliesOutright) {
            battle.flight.rally(unit);
        } else {
            battle.tests.take(unit);
        }
    }

    private void retire(Unit unit) {
        if (battle.figures.isSheltered(unit)) {
            battle.flight.stopRetiring(unit);
        } else {
            battle.marches.finish(unit);
            battle.flight.retire(unit);
        }
    }

    /** A halt means nothing to troops in combat, and their general's presence lifts it. */
    private void lift(Unit unit) {
        if (table.leaderWith(unit) != null || battle.figures.isEngaged(unit)) {
            battle.tests.recover(unit);
        }
    }

    private void advance(Unit unit) {
        if (battle.figures.isEngaged(unit) || battle.marches.objective(unit) == null) {
            battle.tests.recover(unit);
        } else if (battle.figures.pressOn(unit)) {
            countAdvance(unit);
        }
    }

    /** Ill-drilled troops lose their order when they are carried forward once too often. */
    void countAdvance(Unit unit) {
        state.add(Slots.FORCED_ADVANCES, unit, 1);
        if (!unit.card.code().training().isDrilled()
                && state.get(Slots.FORCED_ADVANCES, unit) >= measures.wildAdvances) {
            battle.losses.disorganise(unit);
        }
    }

    private void turnToFace(Unit unit) {
        List<Unit> enemies = contacts.enemies(unit);
        if (!enemies.isEmpty() && enemies.stream().noneMatch(enemy -> contacts.edge(unit, enemy) == Aspect.FRONT)) {
            Unit enemy = Objects.requireNonNull(contacts.mainEnemy(unit));
            battle.formations.take(
                    unit,
                    battle.formations.turned(unit, contacts.edge(unit, enemy).bearing(0)));
            battle.tell(FACES, unit, enemy, 0);
        }
    }
}
