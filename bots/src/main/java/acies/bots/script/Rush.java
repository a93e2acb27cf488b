package acies.bots.script;

import acies.engine.play.Aim;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.table.game.TableBattle;
import org.jspecify.annotations.Nullable;

/** Everything goes for the nearest enemy. */
public final class Rush implements Doctrine {
    private static final int TARGETS = 3;

    @Override
    public @Nullable Order order(Phase phase, Body body) {
        if (phase.isDeployment()) {
            return phase.offer(body, Aim.ADVANCE);
        }
        if (body.lead.isLeader()) {
            return Leaders.order(phase, body);
        }
        if (phase.allows(Aim.ATTACK)) {
            for (Foe foe : Lookout.foes(phase, body, TARGETS, body.reach)) {
                Order attack = phase.strike(body, foe, Aim.ATTACK);
                if (attack != null) {
                    return attack;
                }
            }
        }
        Foe nearest = Lookout.nearest(phase, body);
        if (nearest == null) {
            return null;
        }
        Order shot = phase.allows(Aim.SHOOT) ? phase.strike(body, nearest, Aim.SHOOT) : null;
        shot = shot != null || phase.allows(Aim.MOVE) ? shot : phase.offer(body, Aim.SHOOT);
        return shot != null || !phase.allows(Aim.MOVE)
                ? shot
                : Steering.toward(
                        phase,
                        body,
                        nearest.ahead()
                                ? Steering.ahead(body, body.pace)
                                : nearest.box().centre());
    }

    @Override
    public double worth(TableBattle<?> view, Decision decision, Order offer) {
        return switch (offer.aim()) {
            case ATTACK, PURSUE, FOLLOW_UP -> 4;
            case EVADE -> -1;
            // It picks no targets but the nearest.
            case SHOOT -> offer.pieces().isEmpty() ? -1 : 1;
            default -> Doctrine.super.worth(view, decision, offer);
        };
    }
}
