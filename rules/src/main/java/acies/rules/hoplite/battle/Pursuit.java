package acies.rules.hoplite.battle;

import acies.engine.play.Aim;
import acies.engine.play.Choice;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Step;
import acies.engine.play.Verb;
import acies.rules.hoplite.procedure.PursuitTest;

/** Winners whose enemy has run test to see whether they go after it. */
final class Pursuit extends Chapter {
    private static final Verb PURSUE = new Verb("pursue", "Pursue {target}", Aim.PURSUE);
    private static final Verb STAND = new Verb("stand", "Hold their ground", Aim.STAND);
    private static final Event.Kind PURSUES = new Event.Kind("pursues", "{piece} pursue {other}.");

    private final Step test;
    private final Step ask;

    Pursuit(HopliteBattle battle) {
        super(battle);
        test = battle.step("pursuit-test", task -> test(task.piece(), task.other()));
        ask = battle.question("pursue", task -> choose(task.piece(), task.other()));
    }

    /** The test comes once the present step is over, when it is known who is still fighting. */
    void offer(Unit winner, Unit router) {
        test.push(winner, router, 0);
    }

    private void test(Unit winner, Unit router) {
        Status status = units.status(winner);
        boolean free =
                table.has(winner) && !status.isHalted() && !status.givesGround() && !battle.figures.isEngaged(winner);
        if (!free || !table.has(router) || units.since(Slots.PURSUIT_TESTED_AT, winner) == 0) {
            return;
        }
        units.stamp(Slots.PURSUIT_TESTED_AT, winner);
        if (must(winner) || battle.generals.drives(winner.side())) {
            chase(winner, router);
        } else {
            ask.push(winner, router, 0);
        }
    }

    private boolean must(Unit unit) {
        return !units.isFearless(unit)
                && battle.resolve(battle.nerves.pursuit(unit)).equals(PursuitTest.MUST);
    }

    private Decision choose(Unit winner, Unit router) {
        return new Choice(
                        winner.side(),
                        "Pursuit",
                        () -> winner.name() + " have broken " + router.name()
                                + ". Routers who are caught cannot fight back, but pursuers leave the line.")
                .offer(Order.of(STAND, winner), () -> units.set(winner, Status.STEADY))
                .offer(Order.of(PURSUE, winner).at(router), () -> chase(winner, router));
    }

    /** At the start of its own turn, a pursuer goes on only if it must. */
    void goOn(Unit unit) {
        Unit quarry = units.in(Slots.QUARRY, unit);
        if (quarry != null && units.routs(quarry) && !battle.figures.isEngaged(unit) && must(unit)) {
            chase(unit, quarry);
        } else {
            battle.tests.recover(unit);
        }
    }

    private void chase(Unit unit, Unit router) {
        units.set(unit, Status.PURSUING);
        state.set(Slots.QUARRY, unit, router);
        battle.tell(PURSUES, unit, router, 0);
        battle.generals.shirk(unit);
        battle.figures.rush(unit, router);
    }
}
