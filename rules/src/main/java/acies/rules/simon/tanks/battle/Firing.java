package acies.rules.simon.tanks.battle;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.rules.simon.common.Hits;
import acies.rules.simon.common.Targeting;
import acies.rules.simon.tanks.procedure.Fire;
import acies.table.geometry.Box;
import acies.table.ground.Shapes;
import acies.table.move.Overlay;
import acies.table.move.Solution;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Each division fires once, at one enemy division. */
final class Firing extends Targeting<Tank> {
    private static final Verb FIRE = new Verb("fire", "Fire at {target}", Aim.SHOOT);
    private static final Wording WORDING = new Wording(
            "Fire",
            "Drag a division on to its target, or let all that have not fired take their best.",
            FIRE,
            new Verb("fire-all", "Fire every division at its best target", Aim.SHOOT),
            "Cease fire");

    private final TankBattle battle;
    private final Gunnery gunnery;

    Firing(TankBattle battle, Side side) {
        super(battle.table(), side, WORDING);
        this.battle = battle;
        this.gunnery = new Gunnery(battle);
    }

    @Override
    protected List<Tank> units(Side owner) {
        return battle.divisions.commands(owner);
    }

    @Override
    protected List<Tank> whole(Tank tank) {
        return battle.divisions.tanks(tank);
    }

    @Override
    protected @Nullable String unready(Tank tank) {
        return battle.state().is(TankSlots.FIRED, battle.divisions.command(tank))
                ? "A division fires once in its half-bound."
                : null;
    }

    private @Nullable String refuse(Fire.@Nullable Salvo salvo) {
        return salvo == null
                ? "No tank of the division can see that target within "
                        + battle.scenario().scale().say(battle.numbers.range) + "."
                : battle.procedures.fire().ban(salvo);
    }

    @Override
    protected @Nullable String refuse(Tank tank, Tank target, Order order) {
        return order.legs().isEmpty() ? refuse(gunnery.survey(tank, target)) : "Tanks do not move as they fire.";
    }

    private Order order(Tank tank, Tank target) {
        return Order.of(FIRE, whole(tank)).at(target);
    }

    @Override
    protected Solution aim(Tank tank, Tank target) {
        String refusal = refuse(gunnery.survey(tank, target));
        return refusal == null ? Solution.of(order(tank, target)) : Solution.refused(refusal);
    }

    @Override
    protected @Nullable Order best(Tank tank) {
        Fire fire = battle.procedures.fire();
        record Mark(Tank target, double perHit) {}
        List<Mark> marks = new ArrayList<>();
        units(side().enemy()).forEach(target -> marks.add(new Mark(target, worthOfHit(target))));
        marks.sort((one, other) -> Double.compare(other.perHit(), one.perHit()));
        Tank best = null;
        double most = -1;
        for (Mark mark : marks) {
            Tank target = mark.target();
            double perHit = mark.perHit();
            // Sight is dear to work out, so it is skipped for targets that could not be the best even in full view.
            Fire.Salvo salvo = fire.meanHits(gunnery.inFullView(tank, target)) * perHit > most
                    ? gunnery.survey(tank, target)
                    : null;
            double worth = salvo == null || fire.ban(salvo) != null ? -1 : fire.meanHits(salvo) * perHit;
            if (worth > most) {
                most = worth;
                best = target;
            }
        }
        return best == null ? null : order(tank, best);
    }

    /** In tanks: a sheet that runs out takes the whole division with it, so fire gathers on the large and the worn. */
    private double worthOfHit(Tank command) {
        return (double) battle.divisions.strength(command) / battle.sheets.boxesLeft(command);
    }

    @Override
    protected Roll<Fire.Salvo, Hits> roll(Tank tank, Tank target) {
        return battle.procedures
                .fire()
                .against(
                        battle.divisions.command(tank),
                        battle.divisions.command(target),
                        Objects.requireNonNull(gunnery.survey(tank, target)));
    }

    @Override
    protected void perform(Tank tank, Tank target, Order order) {
        Tank firer = battle.divisions.command(tank);
        new TankLosses(battle).fire(firer, battle.divisions.command(target), roll(firer, target));
    }

    @Override
    public List<Overlay> overlays(List<? extends Stand> tanks) {
        return tanks.isEmpty() || !table().has(tanks.get(0)) ? List.of() : range(battle, table().own(tanks.get(0)));
    }

    /** Missiles reach the whole table, so theirs is not drawn. */
    static List<Overlay> range(TankBattle battle, Tank tank) {
        if (tank.spec().type().hasMissiles()) {
            return List.of();
        }
        Box division = battle.table().bounds(battle.divisions.tanks(tank));
        return List.of(new Overlay(Overlay.Kind.RANGE, Shapes.around(division, battle.numbers.range)));
    }
}
