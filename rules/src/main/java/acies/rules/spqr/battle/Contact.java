package acies.rules.spqr.battle;

import acies.engine.play.Aim;
import acies.engine.play.Choice;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Step;
import acies.engine.play.Verb;
import acies.table.geometry.Box;
import acies.table.move.March;
import acies.table.move.Move;
import acies.table.move.Snap;
import acies.table.move.Stop;
import acies.table.troops.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What happens when a force reaches the enemy: it squares up, light troops give ground, and its other files press on. */
final class Contact extends Chapter {
    private static final Verb EVADE = new Verb("evade", "Evade with {piece}", Aim.EVADE);
    private static final Verb STAND = new Verb("stand", "Give ground and fight", Aim.STAND);
    private static final Event.Kind EVADES = new Event.Kind("evades", "{piece} evade.");
    private static final Event.Kind DRIVEN = new Event.Kind("driven-back", "{piece} give ground before {other}.");
    private static final Event.Kind CLOSES = new Event.Kind("closes", "{piece} close with the enemy.");

    private final Step evade;
    private final Step finish;

    Contact(SpqrBattle battle) {
        super(battle);
        evade = battle.question("evade", task -> evade(force(task.piece()), task.value()));
        finish = battle.step("finish-move", task -> finish(force(task.piece()), task.value()));
    }

    /** Marks bases as one force, so that later steps can find them from the first. */
    void enlist(List<Base> force) {
        for (Base base : force) {
            state.set(Slots.FORCE, base, force.get(0));
        }
    }

    List<Base> force(Base lead) {
        List<Base> force =
                table.troops(lead.side(), base -> lead.equals(state.get(Slots.FORCE, base)) && !base.equals(lead));
        force.add(0, lead);
        return force;
    }

    /** A force has run into the enemy with some of its move left. */
    void arrive(List<Base> force, int left) {
        enlist(force);
        finish.push(force.get(0), null, Math.max(0, left));
        evade.push(force.get(0), null, Math.max(0, left));
    }

    /** Light horse on Skirmish may get out of the way of foot. */
    private @Nullable Decision evade(List<Base> force, int left) {
        List<Base> evaders = new ArrayList<>(0);
        Base lead = force.get(0);
        for (Base enemy : lead.role().isMounted()
                ? List.<Base>of()
                : battle.charges.enemiesAhead(lead.side(), table.bounds(force), left)) {
            if (enemy.role() == Role.LIGHT_HORSE
                    && status.order(enemy) == Standing.SKIRMISH
                    && force.containsAll(status.opponents(enemy))) {
                evaders.add(enemy);
            }
        }
        if (evaders.isEmpty()) {
            return null;
        }
        boolean charging = state.is(Slots.CHARGING, lead);
        return new Choice(
                        lead.side().enemy(),
                        "Evade",
                        () -> lead.name() + " are upon your light horse, which may get away by a normal move.")
                .offer(Order.of(EVADE, evaders), () -> getAway(evaders, table.facing(lead)))
                .offer(
                        Order.of(STAND, evaders),
                        () -> {},
                        () -> List.of(battle.survey.meeting(lead, table.box(lead), evaders.get(0), charging)));
    }

    private void getAway(List<Base> evaders, int bearing) {
        for (List<Base> group : battle.grouping.of(evaders)) {
            Move move = new Move(table, group, battle.paces.anyWay(group.get(0).type().move));
            move.go(move.march().toward(bearing, move.left()));
            battle.footing.commit(move.march());
            battle.tell(EVADES, group, null, 0);
        }
    }

    private void finish(List<Base> force, int distance) {
        int left = press(force, distance);
        for (Base base : force) {
            if (force.size() > 1 && left > 0 && hasEnemyAhead(base, force, left)) {
                press(battle.grouping.file(base, force), left);
            }
        }
        if (state.is(Slots.CHARGING, force.get(0))) {
            battle.charges.test(force);
        }
    }

    /** Whether it heads a file that is not yet fighting, with an enemy within a distance straight ahead. */
    private boolean hasEnemyAhead(Base base, List<Base> force, int distance) {
        Box box = table.box(base);
        for (Base mate : force) {
            if (Status.fronts(box, table.box(mate))) {
                return false;
            }
        }
        List<Base> ahead = battle.charges.enemiesAhead(base.side(), box, distance);
        return !ahead.isEmpty() && base.type().attacks() && status.squarest(box, ahead) == null;
    }

    /** Goes straight on, cutting down routers and driving light troops before it. Returns the distance left. */
    private int press(List<Base> body, int distance) {
        List<Base> moving = new ArrayList<>(body);
        int left = distance;
        while (true) {
            March march = new March(table, moving);
            Stop stop = march.go(Leg.ahead(left + Box.TOUCH / 2), Base::passes);
            left = Math.max(0, left - (int) stop.distance());
            if (stop.distance() > Box.TOUCH) {
                battle.footing.commit(march);
                tellPress(body, moving);
            }
            Base met = stop.troops() == null ? null : table.own(stop.troops());
            if (met != null && status.isRouting(met) && met.isEnemyOf(body.get(0))) {
                battle.routs.cutDown(met, body.get(0));
                continue;
            }
            if (moving.size() == body.size()) {
                squareUp(body);
            }
            if (met == null || left == 0 || !givesGround(met, body)) {
                return left;
            }
            moving.add(met);
        }
    }

    private void tellPress(List<Base> body, List<Base> moving) {
        if (moving.size() > body.size()) {
            battle.tell(DRIVEN, moving.subList(body.size(), moving.size()), body.get(0), 0);
        } else {
            battle.tell(CLOSES, body, null, 0);
        }
    }

    private boolean givesGround(Base enemy, List<Base> body) {
        Base heavier = enemy.isLight() && enemy.isEnemyOf(body.get(0)) ? status.facing(enemy) : null;
        return heavier != null && !heavier.isLight() && body.containsAll(status.opponents(enemy));
    }

    /** Lines a body up with the enemy that it has met: all of it if that is no great swing, or else the file that hit. */
    void squareUp(List<Base> body) {
        for (Base base : body) {
            Base enemy = status.facing(base);
            if (enemy != null) {
                if (!snap(body, enemy) && !snap(battle.grouping.file(base, body), enemy)) {
                    snap(List.of(base), enemy);
                }
                return;
            }
        }
    }

    private boolean snap(List<Base> body, Base enemy) {
        March march = new March(table, body);
        if (!Snap.toContact(march, enemy, 0, measures.baseWidth)
                && !Snap.toContact(march, enemy, 0, measures.baseDepth / 2)) {
            return false;
        }
        double furthest = 0;
        for (int i = 0; i < body.size(); i++) {
            furthest = Math.max(
                    furthest,
                    table.centre(body.get(i)).distanceTo(march.boxes().get(i).centre()));
        }
        if (furthest > measures.baseWidth + Box.TOUCH) {
            return false;
        }
        march.commit();
        if (furthest > Box.TOUCH) {
            battle.tell(CLOSES, body, null, 0);
        }
        return true;
    }
}
