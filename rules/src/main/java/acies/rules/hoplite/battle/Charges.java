package acies.rules.hoplite.battle;

import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.state.FlagSlot;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.move.Move;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Charges are declared, both units test, open order may evade, and then the chargers go in. */
final class Charges extends Chapter {
    private static final Event.Kind DECLARES =
            new Event.Kind("declares-charge", "{piece} declare a charge on {other}.");
    private static final Event.Kind FALLS_SHORT = new Event.Kind("falls-short", "{piece} fail to reach {other}.");

    final Step phase;

    private final Step declare;
    private final Step testChargers;
    private final Step testTargets;
    private final Step goIn;

    Charges(HopliteBattle battle) {
        super(battle);
        phase = battle.step("charges", task -> begin(task.side()));
        declare = battle.question("declare-charges", task -> new ChargeOrders(battle, task.side()));
        testChargers = battle.step("test-chargers", task -> testChargers(task.side()));
        testTargets = battle.step("test-charged", task -> testTargets(task.side()));
        goIn = battle.step("charge-home", task -> chargers(task.side()).forEach(this::goIn));
    }

    /** Finds who might charge. Nobody moves until the tests are over, so it is found once. */
    private void begin(Side side) {
        boolean asks = false;
        boolean any = false;
        for (Unit unit : table.army(side)) {
            boolean declared = state.get(Slots.CHARGING, unit) != null;
            boolean able = (declared || battle.moves.whyStill(unit) == null) && threaten(unit, asks);
            state.set(Slots.MAY_CHARGE, unit, able && !declared);
            asks |= able && !declared;
            any |= able || declared;
        }
        if (any) {
            sound(side);
        }
        if (asks) {
            declare.push(side);
        }
    }

    /**
     * Calls to test the enemies that it is the first to threaten. False if it can charge nobody. Sweeping a charge is dear, so
     * once there is a question to ask, an enemy in reach is enough.
     */
    private boolean threaten(Unit unit, boolean asking) {
        Box box = table.box(unit);
        List<Unit> near = inReach(unit);
        boolean able = asking && !near.isEmpty();

        // A short, straight charge is the quickest to try and the likeliest to succeed.
        near.sort(Comparator.comparingDouble(
                enemy -> (box.hasAhead(table.box(enemy)) ? 1 : 4) * box.leastSquareTo(table.box(enemy))));
        for (Unit enemy : near) {
            boolean fresh = !state.is(Slots.WAS_THREATENED, enemy);
            if ((fresh || !able) && whyNot(unit, enemy) == null) {
                able = true;
                alarm(enemy);
            }
        }
        return able;
    }

    /** What follows the declarations. */
    void sound(Side side) {
        Step.inOrder(side, testChargers, testTargets, battle.evades.phase, goIn);
    }

    /** An enemy could charge it. */
    void alarm(Unit unit) {
        firstTime(unit, Slots.WAS_THREATENED, true);
    }

    private void firstTime(Unit unit, FlagSlot<Piece> before, boolean once) {
        if (tests(unit, before, once)) {
            battle.tests.call(unit);
        }
        state.set(before, unit, true);
    }

    private boolean tests(Unit unit, FlagSlot<Piece> before, boolean once) {
        return !(once && state.is(before, unit));
    }

    List<Unit> inReach(Unit unit) {
        return table.within(unit, units.type(unit).charge(), unit.side().enemy());
    }

    /** Why the unit cannot charge this enemy, or null. */
    @Nullable
    String whyNot(Unit unit, Unit target) {
        return whyNot(unit, target, landing -> {});
    }

    /** The same, and it tells where the unit would land if it can get there. */
    @Nullable
    String whyNot(Unit unit, Unit target, Consumer<Box> lands) {
        if (!table.isWithin(unit, target, units.type(unit).charge())) {
            return target.name() + " are beyond their charge move of "
                    + measures.scale.say(units.type(unit).charge()) + ".";
        }
        if (!table.sees(unit, target)) {
            return "They cannot see " + target.name() + ".";
        }
        Move meeting = battle.marches.meeting(unit, target);
        if (meeting == null) {
            return "They cannot reach " + target.name()
                    + ": the way is blocked, or the wheel and the ground take too much of their move.";
        }
        Box landing = meeting.march().boxes().get(0);
        lands.accept(landing);
        return ban(unit, target, () -> table.box(target).edgeToward(landing));
    }

    @Nullable
    String ban(Unit unit, Unit target, Supplier<Aspect> edge) {
        return measures.chargeBans.against(() -> new Measures.Charge(
                units.type(unit),
                units.code(unit),
                unit.card.weapon(),
                units.isDisorganised(unit),
                new Measures.Charged(
                        units.type(target), units.isDisorganised(target), units.routs(target), edge.get())));
    }

    /** Where a charge would leave the unit. */
    Box landing(Unit unit, Unit target) {
        Move meeting = battle.marches.meeting(unit, target);
        return meeting == null ? table.box(unit) : meeting.march().boxes().get(0);
    }

    Aspect edgeStruck(Unit unit, Unit target) {
        return table.box(target).edgeToward(landing(unit, target));
    }

    /** The first round of combat, and then the tests that come before it. */
    List<Roll<?, ?>> forecast(Unit unit, Unit target, Box landing) {
        List<Roll<?, ?>> rolls = new ArrayList<>(List.of(battle.combats.ifCharged(unit, target, landing)));
        if (!units.isFearless(unit) && tests(unit, Slots.HAS_CHARGED, measures.chargesTestedOnce)) {
            rolls.add(battle.nerves.toCharge(unit));
        }
        if (!units.isFearless(target)
                && !units.routs(target)
                && tests(target, Slots.WAS_CHARGED, measures.chargesTestedOnce)) {
            rolls.add(battle.nerves.toStand(target));
        }
        return rolls;
    }

    void declare(Unit unit, Unit target) {
        state.set(Slots.CHARGING, unit, target);
        state.set(Slots.MAY_CHARGE, unit, false);
        state.set(Slots.ORDERED, unit, true);
        battle.tell(DECLARES, unit, target, 0);
    }

    /** False if it can charge nobody. */
    boolean declareOnNearest(Unit unit) {
        List<Unit> near = inReach(unit);
        Unit target =
                table.nearest(unit, unit.side().enemy(), enemy -> near.contains(enemy) && whyNot(unit, enemy) == null);
        if (target != null) {
            declare(unit, target);
        }
        return target != null;
    }

    List<Unit> chargers(Side side) {
        return table.troops(side, unit -> state.get(Slots.CHARGING, unit) != null);
    }

    private void testChargers(Side side) {
        for (Unit unit : table.troops(side, each -> state.is(Slots.MAY_CHARGE, each))) {
            state.set(Slots.MAY_CHARGE, unit, false);
            if (battle.generals.drives(side)) {
                declareOnNearest(unit);
            }
        }
        chargers(side).forEach(unit -> firstTime(unit, Slots.HAS_CHARGED, measures.chargesTestedOnce));
        battle.tests.takeBatch(side);
    }

    private void testTargets(Side side) {
        for (Unit unit : chargers(side)) {
            Unit target = units.in(Slots.CHARGING, unit);
            if (target != null) {
                battle.generals.shirk(unit);
                battle.generals.shirk(target);
                firstTime(target, Slots.WAS_CHARGED, measures.chargesTestedOnce);
            }
        }
        battle.tests.takeBatch(side.enemy());
    }

    private void goIn(Unit unit) {
        Unit target = units.in(Slots.CHARGING, unit);
        state.set(Slots.CHARGING, unit, null);
        if (target == null) {
            return;
        }
        if (!battle.figures.rush(unit, target)) {
            battle.tell(FALLS_SHORT, unit, target, 0);
        }
        if (units.status(unit) == Status.EAGER) {
            battle.compulsory.countAdvance(unit);
        }
    }
}
