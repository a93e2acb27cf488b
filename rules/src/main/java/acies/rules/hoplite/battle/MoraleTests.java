package acies.rules.hoplite.battle;

import acies.engine.play.Aim;
import acies.engine.play.Cast;
import acies.engine.play.Choice;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Step;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.rules.hoplite.procedure.MoraleTest;
import acies.rules.hoplite.troops.Personality;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes morale tests in batches, so that several causes make one test and a general is asked once whom to spare. */
final class MoraleTests extends Chapter {
    private static final Verb SPARE = new Verb("spare", "Spare {piece} their test", Aim.SPARE);
    private static final Verb SPARE_NONE = new Verb("spare-none", "Let them all test", Aim.PASS);
    private static final Event.Kind SPARED = new Event.Kind("spared", "{other} steadies {piece}, who need not test.");
    private static final Event.Kind EAGER =
            new Event.Kind("eager", "{piece} surge forward, and must close with the enemy.");
    private static final Event.Kind RECOVERS = new Event.Kind("recovers", "{piece} are back in hand.");

    /** The morale phase of the side's turn. */
    final Step phase;

    private final Step spare;
    private final Step take;
    private final Step owed;

    MoraleTests(HopliteBattle battle) {
        super(battle);
        spare = battle.question("spare-test", task -> whomToSpare(task.side()));
        take = battle.step("take-tests", task -> batch(task.side()).forEach(this::take));
        owed = battle.step("owed-tests", task -> gather(task.side()));
        phase = battle.step("morale", task -> begin(task.side()));
    }

    private void begin(Side side) {
        for (Unit unit : table.troops(side)) {
            if (units.status(unit).isHalted() && units.since(Slots.STATUS_AT, unit) > 0) {
                state.set(Slots.OWES_TEST, unit, true);
            }
        }
        gather(side);
    }

    /** A rout in one batch gives more units cause to test, so this comes round until nobody is left. */
    private void gather(Side moving) {
        for (Side side : List.of(moving, moving.enemy())) {
            boolean any = false;
            for (Unit unit : table.army(side)) {
                if (state.is(Slots.OWES_TEST, unit) && table.has(unit) && units.since(Slots.TESTED_AT, unit) > 0) {
                    units.stamp(Slots.TESTED_AT, unit);
                    call(unit);
                    any = true;
                }
                state.set(Slots.OWES_TEST, unit, false);
            }
            if (any) {
                owed.push(moving);
                takeBatch(side);
                return;
            }
        }
    }

    /** Puts a unit in the next batch. Routers test only to rally, and troops out for revenge not at all. */
    void call(Unit unit) {
        if (units.isFearless(unit)) {
            obey(unit);
        } else if (!units.routs(unit)) {
            state.set(Slots.TESTING, unit, true);
        }
    }

    void takeBatch(Side side) {
        Step.inOrder(side, spare, take);
    }

    private List<Unit> batch(Side side) {
        return table.troops(side, unit -> state.is(Slots.TESTING, unit));
    }

    private @Nullable Decision whomToSpare(Side side) {
        Unit general = battle.generals.of(side);
        if (general == null
                || battle.generals.character(side) != Personality.HEROIC_INSPIRING
                || state.get(Slots.SPARED_IN_TURN, side) == battle.turn()) {
            return null;
        }
        List<Unit> batch = batch(side);
        if (batch.stream()
                .noneMatch(unit ->
                        procedures.morale().canFail(battle.nerves.test(unit).situation()))) {
            return null;
        }
        Choice choice = new Choice(
                side,
                "Morale tests",
                () -> Cast.names(batch) + " must test. Once a turn, " + general.name()
                        + " can spare one unit its test.");
        choice.offer(Order.of(SPARE_NONE), () -> {});
        for (Unit unit : batch) {
            choice.offer(Order.of(SPARE, unit), () -> spare(unit, general), () -> List.of(battle.nerves.test(unit)));
        }
        return choice;
    }

    private void spare(Unit unit, Unit general) {
        state.set(Slots.SPARED_IN_TURN, unit.side(), battle.turn());
        state.set(Slots.TESTING, unit, false);
        battle.tell(SPARED, unit, general, 0);
        obey(unit);
    }

    void take(Unit unit) {
        state.set(Slots.TESTING, unit, false);
        MoraleTest.Result result = battle.resolve(battle.nerves.test(unit));
        battle.losses.weaken(unit, result.abilityLost());
        if (result.disorganised()) {
            battle.losses.disorganise(unit);
        }
        switch (result.conduct()) {
            case ADVANCE -> surge(unit);
            case OBEY -> obey(unit);
            case HALT -> battle.losses.halt(unit, Status.HALTED);
            case RETIRE -> battle.flight.beginRetiring(unit);
            case ROUT -> battle.flight.rout(unit);
            case RALLY -> battle.flight.rally(unit);
            case RUN_ON -> battle.figures.run(unit);
        }
        if (units.status(unit).isHalted() || result.conduct() == MoraleTest.Conduct.RETIRE) {
            state.set(Slots.CHARGING, unit, null);
        }
    }

    private void surge(Unit unit) {
        if (battle.figures.isEngaged(unit)) {
            obey(unit);
        } else if (units.status(unit) != Status.PURSUING) {
            units.set(unit, Status.EAGER);
            battle.tell(EAGER, unit);
        }
    }

    /** A halt is lifted only by a test in a later turn. */
    private void obey(Unit unit) {
        Status status = units.status(unit);
        if (status == Status.EAGER || (status.isHalted() && units.since(Slots.STATUS_AT, unit) > 0)) {
            recover(unit);
        }
    }

    void recover(Unit unit) {
        units.set(unit, Status.STEADY);
        battle.tell(RECOVERS, unit);
    }
}
