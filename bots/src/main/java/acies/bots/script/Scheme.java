package acies.bots.script;

import acies.engine.dice.Dice;
import acies.engine.play.Aim;
import acies.engine.play.Amount;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.state.Piece;
import acies.table.game.Habits;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.geometry.Point;
import acies.table.ground.Feature;
import acies.table.move.Wish;
import acies.table.troops.Plan;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stance for each piece, which holds until a given turn. After that, and in all else, it plays as {@code drill}. */
public final class Scheme implements Doctrine {
    private static final Drill DRILL = new Drill();
    private static final Rush RUSH = new Rush();
    private static final double GOOD_ODDS = 0.1;

    private final Stance[] stances;
    private final int lastTurn;

    private Scheme(Stance[] stances, int lastTurn) {
        this.stances = stances;
        this.lastTurn = lastTurn;
    }

    public static Scheme usual(int pieces) {
        Stance[] stances = new Stance[pieces];
        Arrays.fill(stances, Stance.USUAL);
        return new Scheme(stances, 0);
    }

    public Scheme until(int turn) {
        return new Scheme(stances, turn);
    }

    public Scheme with(List<? extends Piece> pieces, Stance stance) {
        Stance[] changed = stances.clone();
        pieces.forEach(piece -> changed[piece.index()] = stance);
        return new Scheme(changed, lastTurn);
    }

    public Stance of(Piece piece) {
        return stances[piece.index()];
    }

    @Override
    public @Nullable Order order(Phase phase, Body body) {
        Stance stance = of(body.lead);
        if (stance == Stance.USUAL || phase.isDeployment() || body.lead.isLeader()) {
            return DRILL.order(phase, body);
        }
        if (stance == Stance.ENVELOP) {
            return DRILL.order(phase, body.under(Plan.ENVELOP));
        }
        if (stance == Stance.ADVANCE || phase.view.turn() > lastTurn) {
            return DRILL.order(phase, body.under(Plan.ADVANCE));
        }
        if (stance == Stance.RUSH) {
            return RUSH.order(phase, body);
        }
        if (stance == Stance.GANG_UP) {
            return gangUp(phase, body);
        }
        Order order = Drill.act(phase, body, stance == Stance.WITHDRAW ? 1 : GOOD_ODDS);
        Foe nearest = order == null && phase.allows(Aim.MOVE) ? phase.nearest(body) : null;
        if (nearest == null) {
            return order;
        }
        order = switch (stance) {
            case STAND_OFF -> standOff(phase, body, nearest);
            case WITHDRAW -> Steering.withdraw(phase, body, nearest, body.pace);
            case GROUND -> takeGround(phase, body, nearest);
            default -> null;
        };
        return order != null ? order : Drill.stand(phase, body, nearest);
    }

    private static @Nullable Order standOff(Phase phase, Body body, Foe nearest) {
        double room = body.pace;
        for (Foe foe : phase.foes(body, 4, Integer.MAX_VALUE)) {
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
            Order back = Steering.withdraw(phase, body, nearest, -room);
            // Troops that must turn their backs to give ground are better off standing.
            return back != null && back.legs().stream().noneMatch(leg -> leg.kind() == Leg.Kind.TURN) ? back : null;
        }
        return room < body.pace / 10.0 ? null : Steering.toward(phase, body, Steering.ahead(body, room));
    }

    private static @Nullable Order takeGround(Phase phase, Body body, Foe nearest) {
        Point best = null;
        double least = 3.0 * body.pace;
        for (Feature feature : phase.table.ground().features()) {
            double distance = body.centre().distanceTo(feature.outline().centre());
            if (distance < least
                    && (feature.kind().height() > 0 || (feature.kind().cover() && body.shoots()))) {
                least = distance;
                best = feature.outline().centre();
            }
        }
        return best == null || least < body.bounds.halfWidth()
                ? null
                : phase.solve(body, Wish.to(best, best.bearingTo(nearest.box().centre())));
    }

    private static @Nullable Order gangUp(Phase phase, Body body) {
        Foe weakest = null;
        double most = Double.NEGATIVE_INFINITY;
        for (Foe foe : phase.foes(body, 5, Integer.MAX_VALUE)) {
            double worth = switch (phase.condition(foe.piece())) {
                case ENGAGED -> body.shoots() ? -2 : 1;
                case WORN -> 0.5;
                case READY -> 0;
                case FLEEING -> -2;
            };
            worth += (body.reach > 0 ? phase.favour(body.lead, foe.piece()) : 0) - foe.gap() / (3.0 * body.pace + 1);
            if (worth > most) {
                most = worth;
                weakest = foe;
            }
        }
        if (weakest == null) {
            return null;
        }
        Order attack = phase.allows(Aim.ATTACK) && weakest.gap() <= body.reach
                ? phase.strike(body, weakest, Aim.ATTACK)
                : null;
        if (attack == null && phase.allows(Aim.SHOOT) && body.range > 0) {
            attack = phase.strike(body, weakest, Aim.SHOOT);
        }
        if (attack != null || !phase.allows(Aim.MOVE)) {
            return attack;
        }
        return body.shoots()
                ? Skirmishing.move(phase, body, List.of(weakest))
                : Steering.toward(phase, body, weakest.box().centre());
    }

    @Override
    public Habits habits(TableBattle<?> view) {
        return DRILL.habits(view);
    }

    @Override
    public int amount(TableBattle<?> view, Amount amount, Dice dice) {
        return DRILL.amount(view, amount, dice);
    }
}
