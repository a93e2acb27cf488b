package acies.bots.search;

import acies.bots.Bot;
import acies.bots.script.Doctrine;
import acies.bots.script.Drill;
import acies.bots.script.Scheme;
import acies.bots.script.ScriptedBot;
import acies.engine.dice.Dice;
import acies.engine.play.Aim;
import acies.engine.play.Amount;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.table.game.Habit;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.move.Manoeuvres;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans each turn as a brief for every body of troops, which it finds by playing the next turns out against the enemy. */
public final class SearchBot implements Bot {
    /** The share of a plan's work that goes to dressing the line, in a game that has such a phase. */
    private static final double DRESSING = 0.5;

    private static final int DISPOSITIONS = 5;
    /** The standard array must be this much better than the others, or every game would begin alike. */
    private static final double VARIETY = 0.05;
    /** Past this many pieces a turn costs so much that fewer are played out. */
    private static final int LARGE = 150;
    /** What a bid may differ by from drill's, each equally likely. */
    private static final List<Integer> BIDS = List.of(-1, 0, 0, 1, 1);

    private final Setup setup;
    private final Dice dice;
    private final int work;
    private final Rollouts player;
    private final Scout scout = new Scout();
    private final Deque<Order> placings = new ArrayDeque<>();
    private Bot hands;
    private Doctrine enemy = new Drill();
    private int plannedTurn;
    private int dressedTurn;
    private boolean deployed;
    private String intent = "";

    /** The work for a plan is counted in turns played out, so that games repeat. */
    public SearchBot(Setup setup, Dice dice, int work, @Nullable Duration deadline) {
        this.setup = setup;
        this.dice = dice;
        this.work = work;
        this.player = new Rollouts(setup, deadline);
        this.hands = new ScriptedBot(new Drill(), dice);
    }

    @Override
    public Order choose(TableBattle<?> view, Decision decision) {
        intent = "";
        player.startClock();
        if (decision instanceof Manoeuvres manoeuvres) {
            Box zone = manoeuvres.zone();
            if (zone != null && !deployed) {
                deployed = true;
                deploy(view, manoeuvres, zone);
            } else if (manoeuvres.isDressing()) {
                if (view.turn() > dressedTurn) {
                    dressedTurn = view.turn();
                    plan(view, decision.side(), Staff::dressings, DRESSING);
                }
            } else if (zone == null
                    && view.turn() > plannedTurn
                    && manoeuvres.offersForAll().isEmpty()) {
                // A phase that one order settles may fall in the enemy's half, when it is too soon to plan.
                plannedTurn = view.turn();
                enemy = scout.expect(view, decision.side().enemy());
                intent = Intent.of(
                        view.table().troops(decision.side()), plan(view, decision.side(), Staff::commands, 1));
            }
        } else if (decision.verbs().stream().anyMatch(verb -> verb.aim() == Aim.ACCEPT)) {
            return weigh(view, decision);
        }
        Order placing = placings.poll();
        return placing != null && view.check(placing) == null ? placing : mixed(decision, hands.choose(view, decision));
    }

    @Override
    public String intent() {
        return intent;
    }

    /** A bid is drawn afresh each turn from a spread, so that no one answer beats it. */
    private Order mixed(Decision decision, Order order) {
        for (Amount amount : order.aim() == Aim.BID ? decision.amounts() : List.<Amount>of()) {
            if (amount.order().is(order.verb()) && amount.usual() > 0) {
                return order.with(Math.max(amount.min(), Math.min(amount.max(), order.amount() + dice.pick(BIDS))));
            }
        }
        return order;
    }

    private void deploy(TableBattle<?> view, Manoeuvres deployment, Box zone) {
        Dispositions dispositions = new Dispositions(deployment, zone, dice);
        TableBattle<?> copy = setup.open(dice);
        List<List<Order>> ways = new ArrayList<>(List.of(List.of()));
        for (int i = 0; i < DISPOSITIONS; i++) {
            copy.restore(view.state());
            ways.add(Dispositions.carryOut(copy, dispositions.draw()));
        }
        Sandbox.Outlook outlook = outlook(view, deployment.side(), view.lastTurn() / 3);
        placings.addAll(best(view, ways, outlook, 1, -VARIETY));
    }

    /** For a choice that concerns the whole army, such as who goes first. */
    private Order weigh(TableBattle<?> view, Decision decision) {
        List<List<Order>> ways = Stream.concat(Stream.of(hands.choose(view, decision)), decision.offers().stream())
                .distinct()
                .map(List::of)
                .toList();
        return best(view, ways, outlook(view, decision.side(), foresight(view)), 0.25, 0)
                .get(0);
    }

    /** The first way has a head start, and is taken if time runs out. */
    private List<Order> best(
            TableBattle<?> view, List<List<Order>> ways, Sandbox.Outlook outlook, double share, double headStart) {
        double[] values = player.compare(
                view, ways, outlook, (int) (share * rollouts(view, outlook)), dice.roll(Integer.MAX_VALUE));
        int best = 0;
        for (int i = 1; i < values.length; i++) {
            best = values[i] > values[best] + (best == 0 ? headStart : 0) ? i : best;
        }
        return ways.get(best);
    }

    private int rollouts(TableBattle<?> view, Sandbox.Outlook outlook) {
        int turns = (int) (work * view.tactics().habits().of(Habit.THOUGHT));
        return turns * LARGE / Math.max(LARGE, view.pieces().size()) / outlook.turns();
    }

    private static int foresight(TableBattle<?> view) {
        return (int) view.tactics().habits().of(Habit.FORESIGHT);
    }

    private Sandbox.Outlook outlook(TableBattle<?> view, Side side, int turns) {
        double caution = switch (Objects.requireNonNullElse(
                view.scenario().force(side).temperament(), view.tactics().temperament(side))) {
            case RASH -> 0.8;
            case STEADY -> 1;
            case CAUTIOUS -> 1.2;
        };
        return new Sandbox.Outlook(side, enemy, Math.max(1, turns), caution);
    }

    /** Settles on a plan for the commands that the staff draw up, and follows it from now on. */
    private Scheme plan(
            TableBattle<?> view, Side side, BiFunction<Staff, Double, List<Command>> commands, double share) {
        Staff staff = new Staff(view, side);
        Sandbox.Outlook outlook = outlook(view, side, foresight(view) + staff.march());
        Scheme plan = new Council(player, dice, commands.apply(staff, impatience(view, outlook)))
                .plan(view, outlook, (int) (share * rollouts(view, outlook)));
        hands = new ScriptedBot(plan, dice);
        return plan;
    }

    /** Waiting always looks safe within a few turns, so it must pay more and more as the day goes without a lead. */
    private static double impatience(TableBattle<?> view, Sandbox.Outlook outlook) {
        double lead =
                view.tactics().peril(outlook.side().enemy()) - view.tactics().peril(outlook.side());
        return lead > 0.3 ? 0 : 0.25 * Math.max(0, (double) view.turn() / view.lastTurn() - 0.15) / outlook.caution();
    }
}
