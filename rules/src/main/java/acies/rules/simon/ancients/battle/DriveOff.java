package acies.rules.simon.ancients.battle;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Verb;
import acies.engine.procedure.Told;
import acies.engine.state.Side;
import acies.rules.simon.ancients.procedure.Tests;
import acies.rules.simon.common.Targeting;
import acies.table.move.Solution;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** In the attacker's half, the defender sets cavalry on the light troops that are out. The cavalry does not move. */
final class DriveOff extends Targeting<Unit> {
    private static final Verb DRIVE_OFF = new Verb("drive-off", "Drive off {target}", Aim.ATTACK);
    private static final Wording WORDING = new Wording(
            "Drive off",
            "Each cavalry unit may try to drive off one light unit, at any distance and without moving. Failing costs it a hit.",
            DRIVE_OFF,
            new Verb("drive-off-all", "Drive off with all cavalry", Aim.ATTACK),
            "Let them fire");

    private final AncientBattle battle;

    DriveOff(AncientBattle battle, Side defender) {
        super(battle.table(), defender, WORDING);
        this.battle = battle;
    }

    @Override
    protected List<Unit> units(Side owner) {
        return owner == side() ? table().troops(owner) : battle.skirmish.out(owner);
    }

    @Override
    protected @Nullable String unready(Unit unit) {
        if (!unit.role().isMounted()) {
            return "Only cavalry drive off light troops.";
        }
        if (unit.isLight() && battle.numbers.drivers == AncientNumbers.Drivers.FORMED_HORSE) {
            return "Light horse do not drive off light troops.";
        }
        if (battle.hasActed(unit)) {
            return "A cavalry unit tries once in a half-bound.";
        }
        return battle.figures.isEngaged(unit) ? "Cavalry in a melee cannot drive off light troops." : null;
    }

    @Override
    protected @Nullable String refuse(Unit unit, Unit target, Order order) {
        if (!order.legs().isEmpty()) {
            return "Cavalry do not move to drive off light troops.";
        }
        return battle.isOut(target) ? null : "Only light troops that are out in front can be driven off.";
    }

    @Override
    protected Solution aim(Unit unit, Unit target) {
        Order order = Order.of(DRIVE_OFF, unit).at(target);
        String refusal = refuse(unit, target, order);
        return refusal == null ? Solution.of(order) : Solution.refused(refusal);
    }

    /** The light unit whose volley would be heaviest. */
    @Override
    protected @Nullable Order best(Unit unit) {
        return units(side().enemy()).stream()
                .max(Comparator.comparingInt(light ->
                        battle.stands(light) * light.type().weapon().poh().value()))
                .map(light -> aim(unit, light).order())
                .orElse(null);
    }

    @Override
    protected Roll<Tests.DriveOff, Told> roll(Unit unit, Unit target) {
        int control = battle.state().get(AncientSlots.CONTROL_FACTOR, side());
        return battle.procedures
                .driveOff()
                .against(unit, target, new Tests.DriveOff(control, unit.type(), target.type()));
    }

    @Override
    protected void perform(Unit unit, Unit target, Order order) {
        battle.state().set(AncientSlots.ACTED, unit, true);
        if (battle.procedures.driveOff().isPass(battle.resolve(roll(unit, target)))) {
            battle.state().set(AncientSlots.ACTED, target, true);
            battle.skirmish.sendBehindLine(target);
            battle.losses.strike(target, battle.numbers.hitsOnDrivenOff);
        } else {
            battle.losses.strike(unit, battle.numbers.hitsOnCavalry);
        }
    }
}
