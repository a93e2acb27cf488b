package acies.bots.script;

import acies.engine.play.Aim;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.table.game.TableBattle;
import org.jspecify.annotations.Nullable;

/** Stands, shoots and rallies. */
public final class Hold implements Doctrine {
    @Override
    public @Nullable Order order(Phase phase, Body body) {
        Order order = phase.offer(body, Aim.RALLY);
        order = order != null ? order : phase.offer(body, Aim.SHOOT);
        return order != null ? order : phase.offer(body, Aim.HOLD);
    }

    @Override
    public double worth(TableBattle<?> view, Decision decision, Order offer) {
        return switch (offer.aim()) {
            case ADVANCE, PURSUE, FOLLOW_UP -> -1;
            case HOLD -> 0.3;
            default -> Doctrine.super.worth(view, decision, offer);
        };
    }
}
