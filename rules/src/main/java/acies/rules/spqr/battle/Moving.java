package acies.rules.spqr.battle;

import acies.engine.play.Aim;
import acies.engine.play.Cast;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Verb;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.ground.Shapes;
import acies.table.move.Manoeuvres;
import acies.table.move.Overlay;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The question of the movement phase: moves, changes of order and formation, leaders' moves and shooters' marks. */
final class Moving extends Chapter implements Manoeuvres {
    private static final Verb MOVE = new Verb("move", "Move {piece}", Aim.MOVE);
    private static final Verb ATTACK = new Verb("attack", "Attack {target} with {piece}", Aim.ATTACK);
    private static final List<Verb> VERBS = List.of(
            Verb.DONE,
            MOVE,
            ATTACK,
            Standing.ADVANCE.verb,
            Standing.HOLD.verb,
            Standing.SKIRMISH.verb,
            Shooting.MARK,
            Reforming.RANKS,
            Reforming.COLUMN,
            LeaderMoves.RIDE,
            LeaderMoves.JOIN);

    private final Side side;
    private final Proposals proposals;

    /** The move last solved or checked, which saves sweeping it again to price, forecast or apply it. */
    private @Nullable Order known;

    private @Nullable Proposal knownProposal;
    /** For the group last solved for, since a drag or a bot tries one wish after another. */
    private @Nullable Steering steering;

    Moving(SpqrBattle battle, Side side) {
        super(battle);
        this.side = side;
        this.proposals = new Proposals(battle);
    }

    /** Leaders picked up with troops are left out, since those who ride with them go along. */
    static List<Base> troopsAmong(List<Base> pieces) {
        List<Base> troops = new ArrayList<>(pieces);
        troops.removeIf(Base::isLeader);
        return troops.isEmpty() ? pieces : troops;
    }

    static String priced(int cost) {
        return cost == 0 ? "" : " (" + cost + " TP)";
    }

    @Override
    public Table<?> table() {
        return table;
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public String title() {
        return "Move";
    }

    @Override
    public String text() {
        return "Drag a group to move it, or on to an enemy to attack or shoot at it. Going straight on under Advance is "
                + "free; a wheel or a new order costs TP, and you have " + state.get(Slots.POINTS, side)
                + ". Groups on Advance that you leave go on by themselves, and TP left over buy rallies.";
    }

    @Override
    public List<Verb> verbs() {
        return VERBS;
    }

    @Override
    public boolean isDivisible() {
        return true;
    }

    @Override
    public List<List<Base>> groups() {
        List<List<Base>> groups = battle.movement.readyGroups(side);
        for (Base leader : table.leaders(side)) {
            if (state.is(Slots.READY, leader)) {
                groups.add(List.of(leader));
            }
        }
        return groups;
    }

    @Override
    public Solution solve(List<? extends Stand> pieces, Wish wish) {
        List<Base> group = troopsAmong(table.own(pieces));
        if (group.get(0).isLeader()) {
            return new LeaderMoves(battle).solve(group, wish);
        }
        Stand target = wish.target();
        if (target != null && Proposals.isMissile(group) && status.order(group.get(0)) != Standing.ADVANCE) {
            Order mark = Order.of(Shooting.MARK, group).at(target);
            if (check(mark) == null) {
                return Solution.of(mark);
            }
        }
        if (steering == null || !steering.isFor(group)) {
            String refusal = battle.grouping.refusal(group);
            if (refusal != null) {
                return Solution.refused(refusal);
            }
            steering = new Steering(battle, proposals, group);
        }
        Proposal proposal = steering.toward(wish);
        if (proposal == null) {
            return Solution.refused(steering.refusal());
        }
        Base enemy = target == null ? null : enemyOf(proposal, target);
        known = Order.of(enemy == null ? MOVE : ATTACK, group).at(enemy).along(proposal.legs());
        knownProposal = proposal;
        return Solution.of(known);
    }

    /** Sweeping a move is dear, so one is not tried that would fall short even over empty ground. */
    @Override
    public @Nullable Order strike(List<? extends Stand> pieces, Stand target) {
        List<Base> group = troopsAmong(table.own(pieces));
        return group.get(0).isLeader() || Proposals.isMissile(group) || proposals.mayReach(group, table.own(target))
                ? Manoeuvres.super.strike(pieces, target)
                : null;
    }

    /** The enemy that a move would meet or have to charge, or null. */
    private @Nullable Base enemyOf(Proposal proposal, @Nullable Piece wanted) {
        Charges.Lane charge = proposals.forcedCharge(proposal, wanted);
        return charge == null ? proposal.met() : charge.target();
    }

    @Override
    public List<Order> offersFor(List<? extends Stand> pieces) {
        List<Base> group = table.own(pieces);
        if (group.get(0).isLeader()) {
            return new LeaderMoves(battle).offers(group);
        }
        List<Order> offers = new ArrayList<>();
        if (battle.grouping.refusal(group) == null) {
            for (Standing standing : Standing.ALL) {
                if (change(group, standing) == null) {
                    offers.add(Order.of(standing.verb, group));
                }
            }
            offers.addAll(new Reforming(battle, group).offers());
        }
        return offers;
    }

    private @Nullable String change(List<Base> group, Standing standing) {
        String unfit = battle.movement.unfit(group, standing);
        if (unfit != null) {
            return unfit;
        }
        if (status.all(Slots.ORDERED, group)) {
            return "A group's standing order can be changed once in a turn.";
        }
        return battle.purses.refusal(group, battle.purses.cost(group), Purses.purposeOf(standing));
    }

    @Override
    public @Nullable String check(Order order) {
        if (order.is(Verb.DONE)) {
            return Shape.bare(order);
        }
        if (LeaderMoves.takes(order)) {
            return new LeaderMoves(battle).check(order);
        }
        if (order.is(Shooting.MARK)) {
            return battle.shooting.checkMark(order);
        }
        List<Base> group = table.own(order.pieces());
        String refusal = battle.grouping.refusal(group);
        if (refusal != null) {
            return refusal;
        }
        Standing standing = Standing.givenBy(order);
        if (standing != null) {
            return Shape.plain(order) ? change(group, standing) : Shape.NOT_PLAIN;
        }
        return isMove(order) ? checkMove(order, group) : new Reforming(battle, group).check(order);
    }

    private static boolean isMove(Order order) {
        return order.is(MOVE) || order.is(ATTACK);
    }

    private @Nullable String checkMove(Order order, List<Base> group) {
        if (order.amount() != 0 || (order.is(MOVE) ? order.target() != null : !Shape.isAtEnemy(order, table))) {
            return "A move takes no number, and only an attack names a target: an enemy base on the table.";
        }
        Proposals.Finding finding = proposals.follow(group, order.legs());
        Proposal proposal = finding.proposal();
        if (proposal == null) {
            return finding.refusal();
        }
        known = order;
        knownProposal = proposal;
        if (order.is(ATTACK) && !Objects.equals(enemyOf(proposal, order.target()), order.target())) {
            return "That move would neither meet that enemy nor end in a charge at it.";
        }
        return proposals.refusal(proposal);
    }

    private Proposal proposal(Order order) {
        return Objects.requireNonNull(
                order.equals(known)
                        ? knownProposal
                        : proposals
                                .follow(table.own(order.pieces()), order.legs())
                                .proposal());
    }

    @Override
    public void apply(Order order) {
        List<Base> group = table.own(order.pieces());
        Standing standing = Standing.givenBy(order);
        if (isMove(order)) {
            Proposal proposal = proposal(order);
            battle.movement.make(proposal, proposals.forcedCharge(proposal, order.target()));
        } else if (standing != null) {
            battle.purses.pay(group, cost(order), Purses.purposeOf(standing));
            battle.movement.give(group, standing);
        } else if (LeaderMoves.takes(order)) {
            new LeaderMoves(battle).apply(order);
        } else if (order.is(Shooting.MARK)) {
            battle.shooting.mark(order);
        } else if (Reforming.takes(order)) {
            new Reforming(battle, group).apply(order);
        }
    }

    @Override
    public int cost(Order order) {
        if (isMove(order)) {
            return proposal(order).cost();
        }
        return Standing.givenBy(order) != null || Reforming.takes(order)
                ? battle.purses.cost(table.own(order.pieces()))
                : 0;
    }

    @Override
    public String label(Order order) {
        if (!isMove(order)) {
            return order.is(Verb.DONE) ? "End movement" : order.label() + priced(cost(order));
        }
        Proposal proposal = proposal(order);
        Base enemy = enemyOf(proposal, order.target());
        String then = "";
        if (enemy != null) {
            then = (proposal.met() == null ? " and charge " : " into ") + enemy.name();
        } else if (proposal.after() != status.order(order.piece())) {
            then = ", now on " + proposal.after().word;
        }
        return "Move " + Cast.names(order.pieces()) + then + priced(proposal.cost());
    }

    @Override
    public List<Roll<?, ?>> forecast(Order order) {
        if (!isMove(order)) {
            return order.is(Shooting.MARK) ? List.of(battle.shooting.forecast(order)) : List.of();
        }
        Proposal proposal = proposal(order);
        Charges.Lane charge = proposals.forcedCharge(proposal, order.target());
        if (charge != null) {
            return battle.charges.forecast(charge);
        }
        Base met = proposal.met();
        for (int i = 0;
                met != null && !status.isRouting(met) && i < proposal.group().size();
                i++) {
            Box box = proposal.march().boxes().get(i);
            if (Status.fronts(box, table.box(met))) {
                return List.of(battle.survey.meeting(proposal.group().get(i), box, met, false));
            }
        }
        return List.of();
    }

    @Override
    public List<Box> ghosts(Order order) {
        if (Reforming.takes(order)) {
            return new Reforming(battle, table.own(order.pieces())).places(order);
        }
        return order.is(LeaderMoves.JOIN) ? new LeaderMoves(battle).ghost(order) : Manoeuvres.super.ghosts(order);
    }

    @Override
    public List<Overlay> overlays(List<? extends Stand> pieces) {
        List<Base> group = troopsAmong(table.own(pieces));
        Base first = group.get(0);
        if (first.isLeader()) {
            return new LeaderMoves(battle).overlays(first);
        }
        Box bounds = table.bounds(group);
        List<Paces.Pace> paces = battle.paces.of(group);
        int reach = paces.get(paces.size() - 1).allowance();
        List<Overlay> overlays =
                new ArrayList<>(List.of(new Overlay(Overlay.Kind.REACH, Shapes.arc(bounds, reach, 0))));
        if (first.type().shoots()) {
            overlays.add(new Overlay(Overlay.Kind.RANGE, Shapes.arc(bounds, first.type().range, measures.arc)));
        }
        if (first.type().attacks()) {
            overlays.add(new Overlay(Overlay.Kind.ARC, Shapes.arc(bounds, measures.chargeRange(group), 0)));
        }
        return overlays;
    }
}
