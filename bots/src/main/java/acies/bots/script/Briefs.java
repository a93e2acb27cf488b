package acies.bots.script;

import acies.engine.play.Aim;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.table.game.Tactics;
import acies.table.geometry.Point;
import acies.table.move.Wish;
import acies.table.troops.Plan;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How troops carry out a {@link Brief}. */
final class Briefs {
    private static final Drill DRILL = new Drill();
    private static final Rush RUSH = new Rush();
    private static final double GOOD_ODDS = 0.1;

    private Briefs() {}

    static @Nullable Order order(Phase phase, Body body, Brief brief) {
        return switch (brief.stance()) {
            case USUAL -> DRILL.order(phase, body);
            case ADVANCE -> DRILL.order(phase, body.under(Plan.ADVANCE));
            case ENVELOP -> DRILL.order(phase, body.under(Plan.ENVELOP));
            case RUSH -> RUSH.order(phase, body);
            case GO_FOR -> goFor(phase, body, brief);
            case MARCH, GUARD, STAND_OFF, WITHDRAW, GROUND, SHIFT -> keepBack(phase, body, brief);
        };
    }

    private static @Nullable Order keepBack(Phase phase, Body body, Brief brief) {
        boolean leaving = brief.stance() == Stance.WITHDRAW || brief.stance() == Stance.SHIFT;
        List<Foe> foes = Drill.foes(phase, body);
        Order order = Drill.act(phase, body, leaving ? List.of() : foes, GOOD_ODDS);
        if (order != null || foes.isEmpty() || !phase.allows(Aim.MOVE)) {
            return order;
        }
        Foe nearest = foes.get(0);
        order = switch (brief.stance()) {
            case MARCH -> phase.solve(body, Wish.to(Steering.ahead(body, body.pace)));
            case STAND_OFF -> standOff(phase, body, foes);
            case WITHDRAW -> Steering.withdraw(phase, body, nearest, body.pace);
            case GROUND -> takeGround(phase, body, Objects.requireNonNull(brief.post()), nearest);
            case SHIFT -> shift(phase, body, brief);
            default -> null;
        };
        return order != null ? order : Drill.stand(phase, body, nearest);
    }

    private static @Nullable Order standOff(Phase phase, Body body, List<Foe> foes) {
        double room = body.pace;
        for (Foe foe : foes) {
            Stand enemy = foe.piece();
            int reach = phase.tactics.reach(enemy);
            int threat = reach > 0 || enemy.role() == Role.ARTILLERY
                    ? reach
                    : phase.tactics.pace(enemy) + phase.tactics.range(enemy);
            if (!enemy.role().isLight() && phase.condition(enemy) != Tactics.Condition.ENGAGED) {
                room = Math.min(room, foe.gap() - 1.03 * threat);
            }
        }
        if (room < 0 && -room < body.pace) {
            Order back = Steering.withdraw(phase, body, foes.get(0), -room);
            // Troops that must turn their backs to give ground are better off standing.
            return back != null && back.legs().stream().noneMatch(leg -> leg.kind() == Leg.Kind.TURN) ? back : null;
        }
        return room < body.pace / 10.0 ? null : Steering.toward(phase, body, Steering.ahead(body, room));
    }

    private static @Nullable Order takeGround(Phase phase, Body body, Point top, Foe nearest) {
        return body.centre().distanceTo(top) < body.bounds.halfWidth()
                ? null
                : phase.solve(body, Wish.to(top, top.bearingTo(nearest.box().centre())));
    }

    static @Nullable Order shift(Phase phase, Body body, Brief brief) {
        return brief.stance() == Stance.SHIFT ? phase.solve(body, Wish.to(Objects.requireNonNull(brief.post()))) : null;
    }

    /** A shot or an attack at the brief's target, or null. */
    static @Nullable Order strike(Phase phase, Body body, Brief brief) {
        Stand target = brief.target();
        if (target == null || !phase.table.has(target)) {
            return null;
        }
        Foe foe = Foe.of(phase, body, target);
        Order order = phase.allows(Aim.SHOOT) && body.range > 0 ? phase.strike(body, foe, Aim.SHOOT) : null;
        return order == null && phase.allows(Aim.ATTACK) && foe.gap() <= body.reach
                ? phase.strike(body, foe, Aim.ATTACK)
                : order;
    }

    private static @Nullable Order goFor(Phase phase, Body body, Brief brief) {
        Stand target = Objects.requireNonNull(brief.target());
        Order order = strike(phase, body, brief);
        if (order != null) {
            return order;
        }
        if (phase.table.has(target) && Gunnery.suits(body) && phase.allows(Aim.MOVE)) {
            return new Gunnery(phase, target).move(body);
        }
        if (!phase.table.has(target)
                || (phase.allows(Aim.SHOOT) && !phase.allows(Aim.MOVE))
                || body.range > phase.table.ground().table().bound()) {
            return DRILL.order(phase, body);
        }
        if (!phase.allows(Aim.MOVE)) {
            return null;
        }
        Foe foe = Foe.of(phase, body, target);
        return body.shoots()
                ? Skirmishing.move(phase, body, List.of(foe))
                : Steering.toward(
                        phase,
                        body,
                        foe.ahead()
                                ? Steering.ahead(body, foe.gap())
                                : foe.box().centre());
    }
}
