package acies.bots.script;

import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.game.Habit;
import acies.table.game.Habits;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.move.Manoeuvres;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a scripted bot knows during one phase of manoeuvres, and the ways that it has of asking for orders. */
public final class Phase {
    private record Clash(Stand attacker, Stand defender, double favour) {}

    private static final int CLASHES = 16;

    final TableBattle<?> view;
    final Table<?> table;
    final Tactics tactics;
    final Side side;

    private final Habits habits;
    private final boolean orderForAll;
    private final Deque<Body> waiting = new ArrayDeque<>();
    private final Deque<Body> deferred = new ArrayDeque<>();

    private final int turn;
    private final String title;
    private final Set<Aim> aims = EnumSet.noneOf(Aim.class);
    private final List<Body> bodies = new ArrayList<>();

    private final Tactics.@Nullable Condition[] conditions;
    private final @Nullable Clash[] clashes = new Clash[CLASHES];
    private Manoeuvres decision;
    private @Nullable Gunnery gunnery;
    private @Nullable Boolean joined;
    private double lead = Double.NaN;

    Phase(TableBattle<?> view, Manoeuvres decision, Habits habits, boolean orderForAll) {
        this.orderForAll = orderForAll;
        this.habits = habits;
        this.view = view;
        this.table = view.table();
        this.tactics = view.tactics();
        this.side = decision.side();
        this.decision = decision;
        this.turn = view.turn();
        this.title = decision.title();

        this.conditions = new Tactics.Condition[view.pieces().size()];
        decision.verbs().forEach(verb -> aims.add(verb.aim()));
        survey();
    }

    /** Whether a decision is this same phase, in which case it is the one to ask from now on. */
    boolean goesOnIn(Manoeuvres next) {
        decision = next;
        return turn == view.turn() && title.equals(next.title());
    }

    /** Those in front come first, to make room for those behind, and leaders follow everyone. */
    private void survey() {
        decision.groups().forEach(group -> bodies.add(new Body(view, group)));
        bodies.sort(Comparator.comparingDouble(body -> body.lead.isLeader()
                ? Double.MAX_VALUE
                : -Point.CENTRE.along(body.bounds.facing(), body.bounds.front())));
        waiting.addAll(bodies);
    }

    List<Body> bodies() {
        return bodies;
    }

    double habit(Habit habit) {
        return habits.of(habit);
    }

    /** Puts the two parts of a body next in line for orders. False where it cannot be parted so. */
    boolean divide(Body body, Predicate<Stand> inFirst) {
        if (!decision.isDivisible()
                || body.pieces.stream().allMatch(inFirst)
                || body.pieces.stream().noneMatch(inFirst)) {
            return false;
        }
        for (Predicate<Stand> part : List.of(inFirst.negate(), inFirst)) {
            waiting.addFirst(new Body(view, body.pieces.stream().filter(part).toList()).under(body.plan()));
        }
        return true;
    }

    /** Puts a body back, to be given orders after the other troops but before the leaders. */
    void defer(Body body) {
        deferred.add(body);
    }

    /** The next body to be given orders, or null. */
    @Nullable
    Body next() {
        Body next = waiting.peek();
        return !deferred.isEmpty() && (next == null || next.lead.isLeader()) ? deferred.poll() : waiting.poll();
    }

    /** Whether troops that get no order of their own will be covered by one for the whole army. */
    boolean endsWithOrderForAll() {
        return orderForAll;
    }

    boolean allows(Aim aim) {
        return aims.contains(aim);
    }

    boolean isDriven() {
        return tactics.isDriven(side);
    }

    boolean isDressing() {
        return decision.isDressing();
    }

    boolean isDeployment() {
        return decision.zone() != null;
    }

    /** How much of the day has gone, from 0 to 1. */
    double hour() {
        return (double) turn / view.lastTurn();
    }

    Tactics.Condition condition(Stand piece) {
        Tactics.Condition known = conditions[piece.index()];
        if (known == null) {
            known = tactics.condition(piece);
            conditions[piece.index()] = known;
        }
        return known;
    }

    boolean isFree(Stand piece) {
        return condition(piece).isFree();
    }

    Gunnery gunnery() {
        if (gunnery == null) {
            gunnery = new Gunnery(this, null);
        }
        return gunnery;
    }

    /** Whether the armies have come to blows. */
    boolean isJoined() {
        if (joined == null) {
            joined = tactics.peril(side) > 0.15
                    || table.nearest(
                                    table.army(side).get(0),
                                    side,
                                    piece -> !piece.role().isLight() && condition(piece) == Tactics.Condition.ENGAGED)
                            != null;
        }
        return joined;
    }

    @Nullable
    Order solve(Body body, Wish wish) {
        return decision.solve(body.pieces, wish).order();
    }

    /** An order that really strikes at the enemy in the wanted way, and does not merely approach. */
    @Nullable
    Order strike(Body body, Foe foe, Aim aim) {
        Order order = decision.strike(body.pieces, foe.piece());
        return order != null && order.aim() == aim ? order : null;
    }

    /** The best of the body's offers that have this aim, or null. */
    @Nullable
    Order offer(Body body, Aim aim) {
        if (!allows(aim)) {
            return null;
        }
        List<Order> offers = new ArrayList<>(decision.offersFor(body.pieces));
        offers.removeIf(offer -> offer.aim() != aim);
        Order best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (Order offer : offers) {
            double favour = offers.size() == 1 ? 0 : Judge.favour(decision, offer) * focus(offer);
            if (favour > most) {
                most = favour;
                best = offer;
            }
        }
        return best;
    }

    /** An order for a leader to ride with the nearest troops that are not light, or null. */
    @Nullable
    Order join(Body leader) {
        Order best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Order offer : decision.offersFor(leader.pieces)) {
            Piece host = offer.aim() == Aim.JOIN ? offer.target() : null;
            double distance =
                    host == null || table.own(host).role().isLight() ? least : table.distance(leader.lead, host);
            if (distance < least - Box.TOUCH) {
                least = distance;
                best = offer;
            }
        }
        return best;
    }

    private double focus(Order offer) {
        Piece target = offer.aim() == Aim.SHOOT ? offer.target() : null;
        return target == null ? 1 : focus(table.own(target));
    }

    private double focus(Stand target) {
        return tactics.weight(target) * (1 + habit(Habit.FOCUS) * tactics.wear(target));
    }

    /** The odds of an attack, with something for the tests that come before the fight. */
    double prospect(Order attack) {
        List<Roll<?, ?>> rolls = decision.forecast(attack);
        double odds = rolls.isEmpty() ? 0 : Judge.favour(rolls.get(0), side);
        for (int i = 1; i < rolls.size() && habit(Habit.TESTS) > 0; i++) {
            odds += habit(Habit.TESTS) * Judge.favour(rolls.get(i), side);
        }
        return odds;
    }

    /** How much nearer the enemy is to losing than this side. */
    double lead() {
        if (Double.isNaN(lead)) {
            lead = tactics.peril(side.enemy()) - tactics.peril(side);
        }
        return lead;
    }

    /** The odds if one piece fell on another's front; the worst there are if it never could. */
    double favour(Stand attacker, Stand defender) {
        // A body weighs the same few enemies several times as it makes up its mind.
        int slot = (attacker.index() + 3 * defender.index()) % CLASHES;
        Clash known = clashes[slot];
        if (known == null
                || !known.attacker().equals(attacker)
                || !known.defender().equals(defender)) {
            Roll<?, ?> roll = tactics.clash(attacker, defender);
            known = new Clash(attacker, defender, roll == null ? -1 : Judge.favour(roll, attacker.side()));
            clashes[slot] = known;
        }
        return known.favour();
    }

    /** The odds of a volley, counting for more against troops that are worn or weighty. */
    double bite(Stand shooter, Stand target) {
        Roll<?, ?> volley = tactics.volley(shooter, target);
        return volley == null ? 0 : Judge.favour(volley, side) * focus(target);
    }

    /** Where an order leaves the body. */
    Box bounds(Order order) {
        List<Box> ghosts = decision.ghosts(order);
        return Box.around(ghosts, ghosts.get(0).facing());
    }

    Point end(Order order) {
        return bounds(order).centre();
    }
}
