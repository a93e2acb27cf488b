package acies.bots.search;

import acies.bots.Bot;
import acies.bots.script.Drill;
import acies.bots.script.Scheme;
import acies.bots.script.ScriptedBot;
import acies.bots.script.Stance;
import acies.engine.dice.Dice;
import acies.engine.play.Aim;
import acies.engine.play.Amount;
import acies.engine.play.Cast;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.move.Manoeuvres;
import acies.table.troops.Stand;
import acies.table.troops.Temperament;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Plans a whole turn as a stance for each body of troops, and improves the plan by playing it out against the enemy.
 * It tries changes to the whole army first, and then to single bodies.
 */
public final class SearchBot implements Bot {
    private static final int TURNS = Integer.getInteger("turns", 3);
    private static final int KEEP = Integer.getInteger("keep", 1);
    private static final int PASSES = Integer.getInteger("passes", 2);
    private static final double BROAD = Double.parseDouble(System.getProperty("broad", "0.35"));
    private static final int DISPOSITIONS = 6;
    /** What a bid may differ by from the usual one, each equally likely. */
    private static final List<Integer> BIDS = List.of(-2, -1, 0, 0, 1, 1, 2);

    private final Setup setup;
    private final Dice dice;
    private final int work;
    private final Race race;
    private final Scout scout = new Scout();
    private final Deque<Order> placings = new ArrayDeque<>();
    private @Nullable Scheme scheme;
    private Bot hands;
    private int plannedTurn = -1;
    private boolean deployed;
    private String intent = "";

    /** The work for a turn is counted in pieces times turns played out, so that games repeat. */
    public SearchBot(Setup setup, Dice dice, int work, @Nullable Duration deadline) {
        this.setup = setup;
        this.dice = dice;
        this.work = work;
        this.race = new Race(setup, dice, deadline);
        this.hands = new ScriptedBot(new Drill(), dice);
    }

    @Override
    public Order choose(TableBattle<?> view, Decision decision) {
        intent = "";
        if (decision instanceof Manoeuvres manoeuvres) {
            Box zone = manoeuvres.zone();
            if (zone != null && !deployed) {
                deployed = true;
                deploy(view, manoeuvres, zone);
            } else if (zone == null && view.turn() != plannedTurn) {
                plannedTurn = view.turn();
                plan(view, decision.side());
            }
        }
        Order placing = placings.poll();
        return placing != null && view.check(placing) == null ? placing : mixed(decision, hands.choose(view, decision));
    }

    /** A bid is drawn afresh each turn from a spread, so that no one answer beats it. */
    private Order mixed(Decision decision, Order order) {
        for (Amount amount : order.aim() == Aim.BID ? decision.amounts() : List.<Amount>of()) {
            if (amount.order().is(order.verb())) {
                return order.with(Math.max(amount.min(), Math.min(amount.max(), amount.usual() + dice.pick(BIDS))));
            }
        }
        return order;
    }

    @Override
    public String intent() {
        return intent;
    }

    private void deploy(TableBattle<?> view, Manoeuvres deployment, Box zone) {
        race.startClock();
        Dispositions dispositions = new Dispositions(deployment, zone, dice);
        Scheme usual = Scheme.usual(view.pieces().size());
        TableBattle<?> copy = setup.open(dice);
        List<Race.Runner<List<Order>>> runners = new ArrayList<>();
        List<Order> first = List.of();
        Sandbox.Trial toBeat = null;
        for (int i = 0; i < DISPOSITIONS; i++) {
            copy.restore(view.state());
            List<Order> orders = Dispositions.carryOut(copy, dispositions.draw());
            Sandbox.Trial trial = new Sandbox.Trial(copy.state().copy(), usual);
            if (toBeat == null) {
                first = orders;
                toBeat = trial;
            } else {
                runners.add(new Race.Runner<>(orders, trial, 0));
            }
        }
        // The standard array runs too, but must earn its place, or every game would begin alike.
        runners.add(new Race.Runner<>(List.of(), new Sandbox.Trial(view.state(), usual), 0.05));
        Sandbox.Outlook outlook = new Sandbox.Outlook(deployment.side(), new Drill(), view.lastTurn() / 2, 1);
        List<Race.Runner<List<Order>>> better =
                race.run(Objects.requireNonNull(toBeat), runners, outlook, rollouts(view, outlook));
        placings.addAll(better.isEmpty() ? first : better.get(0).idea);
    }

    /** Larger armies are given more work, though not in proportion. */
    private int rollouts(TableBattle<?> view, Sandbox.Outlook outlook) {
        int pieces =
                view.table().troops(Side.A).size() + view.table().troops(Side.B).size();
        return (int) (work / (Math.sqrt(60.0 * Math.max(20, pieces)) * outlook.turns()));
    }

    private void plan(TableBattle<?> view, Side side) {
        race.startClock();
        Ideas ideas = new Ideas(view, side);
        Temperament temperament = Objects.requireNonNullElse(
                view.scenario().force(side).temperament(), view.tactics().temperament(side));
        double caution = switch (temperament) {
            case RASH -> 0.8;
            case STEADY -> 1;
            case CAUTIOUS -> 1.2;
        };
        List<Stand> heavy =
                ideas.free().stream().filter(piece -> !piece.role().isLight()).toList();
        int turns = TURNS + (int) ideas.turnsFromAction(heavy.isEmpty() ? ideas.free() : heavy);
        Sandbox.Outlook outlook = new Sandbox.Outlook(side, scout.expect(view, side.enemy()), turns, caution);
        int rollouts = rollouts(view, outlook);
        Scheme best = (scheme == null ? Scheme.usual(view.pieces().size()) : scheme).until(view.turn() + KEEP);
        best = improve(view, best, ideas.broad(), outlook, (int) (rollouts * BROAD));
        for (int pass = 0; pass < PASSES; pass++) {
            best = improve(view, best, ideas.narrow(dice), outlook, (int) (rollouts * (1 - BROAD) / PASSES));
        }
        scheme = best;
        hands = new ScriptedBot(best, dice);
        intent = describe(ideas.free(), best);
    }

    /** The plan with every idea that surely helps, where they concern different troops. */
    private Scheme improve(TableBattle<?> view, Scheme plan, List<Idea> ideas, Sandbox.Outlook outlook, int rollouts) {
        // Waiting always looks safe within a few turns, so it must pay more and more as the day goes without a lead.
        double lead =
                view.tactics().peril(outlook.side().enemy()) - view.tactics().peril(outlook.side());
        double impatience =
                lead > 0.3 ? 0 : 0.25 * Math.max(0, (double) view.turn() / view.lastTurn() - 0.15) / outlook.caution();
        int army = view.table().troops(outlook.side()).size();
        List<Race.Runner<Idea>> runners = new ArrayList<>();
        for (Idea idea : ideas) {
            if (idea.changes(plan)) {
                long waiting = idea.pieces().stream()
                        .filter(piece -> plan.of(piece).isPassive())
                        .count();
                double handicap =
                        impatience * ((idea.stance().isPassive() ? idea.pieces().size() : 0) - waiting) / army;
                runners.add(new Race.Runner<>(idea, new Sandbox.Trial(view.state(), idea.appliedTo(plan)), handicap));
            }
        }
        Scheme better = plan;
        Set<Stand> changed = new HashSet<>();
        for (Race.Runner<Idea> winner : race.run(new Sandbox.Trial(view.state(), plan), runners, outlook, rollouts)) {
            if (Collections.disjoint(changed, winner.idea.pieces())) {
                changed.addAll(winner.idea.pieces());
                better = winner.idea.appliedTo(better);
            }
        }
        return better;
    }

    private static String describe(List<Stand> troops, Scheme plan) {
        Map<Stance, List<Stand>> byStance = new EnumMap<>(Stance.class);
        troops.forEach(piece -> byStance.computeIfAbsent(plan.of(piece), stance -> new ArrayList<>())
                .add(piece));
        if (byStance.size() == 1) {
            return "All are to " + plan.of(troops.get(0)).words() + ".";
        }
        byStance.remove(Stance.USUAL);
        return byStance.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .limit(3)
                .map(entry -> Cast.names(entry.getValue()) + " are to "
                        + entry.getKey().words() + ".")
                .collect(Collectors.joining(" "));
    }
}
