package acies.bots.search;

import acies.bots.Bot;
import acies.bots.script.Brief;
import acies.bots.script.Doctrine;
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
import java.util.HashSet;
import java.util.LinkedHashMap;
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
    private static final int DISPOSITIONS = 6;
    /** Past this many pieces a turn costs so much that fewer are played out. */
    private static final int LARGE = 220;

    /** What a bid may differ by from the usual one, each equally likely. */
    private static final List<Integer> BIDS = List.of(-2, -1, 0, 0, 1, 1, 2);

    private final Setup setup;
    private final Dice dice;
    private final int work;
    private final Rollouts player;
    private final Race race;
    private final Scout scout = new Scout();
    private final Deque<Order> placings = new ArrayDeque<>();

    private Bot hands;
    private int plannedTurn = -1;
    private boolean deployed;
    private String intent = "";

    /** The work for a turn is counted in turns played out, so that games repeat. */
    public SearchBot(Setup setup, Dice dice, int work, @Nullable Duration deadline) {
        this.setup = setup;
        this.dice = dice;
        this.work = work;
        this.player = new Rollouts(setup, deadline);
        this.race = new Race(player, dice);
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
            } else if (zone == null
                    && view.turn() != plannedTurn
                    && manoeuvres.offersForAll().isEmpty()) {
                // A phase that one order settles may fall in the enemy's half, when it is too soon to plan.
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
        player.startClock();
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
                race.run(Objects.requireNonNull(toBeat), runners, outlook, (int) (K.DEPLOY * rollouts(view, outlook)));
        placings.addAll(better.isEmpty() ? first : better.get(0).idea);
    }

    private int rollouts(TableBattle<?> view, Sandbox.Outlook outlook) {
        return work * LARGE / Math.max(LARGE, view.pieces().size()) / outlook.turns();
    }

    private void plan(TableBattle<?> view, Side side) {
        player.startClock();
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
        int march = (int) ideas.turnsFromAction(heavy.isEmpty() ? ideas.free() : heavy);
        Doctrine enemy = scout.expect(view, side.enemy());
        Sandbox.Outlook far = new Sandbox.Outlook(side, enemy, K.TURNS + march, caution);
        Scheme plan = forArmy(view, ideas.broad(), far, (int) (K.BROAD * rollouts(view, far)));
        Sandbox.Outlook near = new Sandbox.Outlook(side, enemy, K.NEAR + march, caution);
        List<Command> commands = ideas.bodies().stream()
                .map(body -> new Command(
                        body,
                        ideas.concern(body, view.pieces()),
                        ideas.briefs(body),
                        brief -> handicap(view, near, body, brief)
                                - handicap(view, near, body, plan.of(body.get(0), view.turn()))))
                .toList();
        Scheme best = new Council(player, dice, commands)
                .improve(view, plan, near, (int) ((1 - K.BROAD) * rollouts(view, near)));
        hands = new ScriptedBot(best, dice);
        intent = describe(ideas.free(), best, view.turn());
    }

    /** A plan with every idea that surely helps, where they concern different troops. */
    private Scheme forArmy(TableBattle<?> view, List<Idea> ideas, Sandbox.Outlook outlook, int rollouts) {
        Scheme usual = Scheme.usual(view.pieces().size());
        int last = view.turn() + K.KEEP;
        List<Race.Runner<Idea>> runners = ideas.stream()
                .map(idea -> new Race.Runner<>(
                        idea,
                        new Sandbox.Trial(view.state(), usual.with(idea.pieces(), idea.brief(), last)),
                        handicap(view, outlook, idea.pieces(), idea.brief())))
                .toList();
        Scheme better = usual;
        Set<Stand> changed = new HashSet<>();
        for (Race.Runner<Idea> winner : rollouts == 0
                ? List.<Race.Runner<Idea>>of()
                : race.run(new Sandbox.Trial(view.state(), usual), runners, outlook, rollouts)) {
            if (Collections.disjoint(changed, winner.idea.pieces())) {
                changed.addAll(winner.idea.pieces());
                better = better.with(winner.idea.pieces(), winner.idea.brief(), last);
            }
        }
        return better;
    }

    /** Waiting always looks safe within a few turns, so it must pay more and more as the day goes without a lead. */
    private static double handicap(TableBattle<?> view, Sandbox.Outlook outlook, List<Stand> pieces, Brief brief) {
        Side side = outlook.side();
        if (!brief.stance().isPassive()
                || view.tactics().peril(side.enemy()) - view.tactics().peril(side) > 0.3) {
            return 0;
        }
        double lateness = Math.max(0, (double) view.turn() / view.lastTurn() - 0.15);
        return K.IMP
                * lateness
                / outlook.caution()
                * pieces.size()
                / view.table().troops(side).size();
    }

    private static String describe(List<Stand> troops, Scheme plan, int turn) {
        Map<String, List<Stand>> byBrief = troops.stream()
                .filter(piece -> plan.of(piece, turn).stance() != Stance.USUAL)
                .collect(Collectors.groupingBy(
                        piece -> plan.of(piece, turn).words(), LinkedHashMap::new, Collectors.toList()));
        return byBrief.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .limit(3)
                .map(entry -> (entry.getValue().size() == troops.size() ? "All" : Cast.names(entry.getValue()))
                        + " are to " + entry.getKey() + ".")
                .collect(Collectors.joining(" "));
    }
}
