package acies.rules.spqr.battle;

import acies.engine.play.Aim;
import acies.engine.play.Amount;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.game.Tactics;
import acies.table.geometry.Box;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A general allots points to his officers if he likes, and then bids. Nothing is paid until both bids are in. */
final class Bidding extends Chapter implements Decision {
    private static final Verb BID = new Verb("bid", "Bid {amount} TP", Aim.BID);
    private static final Verb ALLOT = new Verb("allot", "Allot {amount} TP to {piece}", Aim.ALLOT);
    private static final List<Verb> VERBS = List.of(BID, ALLOT);
    private static final Event.Kind ALLOTTED = new Event.Kind("allotted", "{piece} is allotted {value} TP.");

    private static final int USUAL_MOST = 3;

    private final Side side;

    Bidding(SpqrBattle battle, Side side) {
        super(battle);
        this.side = side;
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public String title() {
        return "Bid for the tempo";
    }

    @Override
    public String text() {
        String tie = status.hasTempo(side)
                ? "you keep it"
                : status.hasTempo(side.enemy()) ? "the enemy keeps it" : "a die decides";
        return "You have " + points()
                + " tempo points (TP). Bid some in secret: both bids are paid, and the higher moves "
                + "first and pays less for its orders. On a tie " + tie + ". What you keep buys orders and rallies."
                + (battle.purses.officers(side).isEmpty() ? "" : " Allot any points to officers before you bid.");
    }

    private int points() {
        return state.get(Slots.POINTS, side);
    }

    @Override
    public List<Verb> verbs() {
        return VERBS;
    }

    @Override
    public List<Order> offers() {
        return List.of();
    }

    @Override
    public List<Amount> amounts() {
        List<Amount> amounts = new ArrayList<>();
        amounts.add(new Amount(Order.of(BID), "Bid", 0, points(), usual()));
        for (Base officer : battle.purses.officers(side)) {
            if (points() > 0 && mayAllot(officer)) {
                amounts.add(new Amount(Order.of(ALLOT, officer), "Allot to " + officer.name(), 1, points(), 1));
            }
        }
        return amounts;
    }

    /** The tempo is worth points when the next side to move will strike first, and nothing until then. */
    private int usual() {
        int most = Math.min(points() / 2, USUAL_MOST);
        int atStake = 0;
        for (Base base : table.army(side)) {
            if (atStake < most && status.isStanding(base) && !base.type().isMissile() && isAtStake(base)) {
                atStake++;
            }
        }
        return atStake;
    }

    private boolean isAtStake(Base base) {
        Tactics tactics = battle.tactics();
        Box box = table.box(base);
        for (Base enemy : battle.charges.enemiesAhead(side, box, 6 * measures.baseWidth)) {
            if (!enemy.type().isMissile()
                    && box.gap(table.box(enemy)) <= Math.max(tactics.reach(base), tactics.reach(enemy))) {
                return !status.isEngaged(base);
            }
        }
        return false;
    }

    private boolean mayAllot(Piece officer) {
        return table.has(officer) && !state.is(Slots.ALLOTTED, officer);
    }

    @Override
    public @Nullable String check(Order order) {
        if (order.target() != null || !order.legs().isEmpty() || order.pieces().size() != (order.is(BID) ? 0 : 1)) {
            return "A bid is just a number, and an allotment is a number for one officer.";
        }
        if (order.is(ALLOT) && !(battle.purses.officers(side).contains(order.piece()) && mayAllot(order.piece()))) {
            return "Points can be allotted to each officer on the table, once a turn.";
        }
        int least = order.is(BID) ? 0 : 1;
        return order.amount() < least || order.amount() > points()
                ? "Give at least " + least + " TP, and no more than the " + points() + " that you have."
                : null;
    }

    @Override
    public boolean continuesAfter(Order order) {
        return order.is(ALLOT);
    }

    @Override
    public void apply(Order order) {
        if (order.is(BID)) {
            state.set(Slots.BID, side, order.amount());
            return;
        }
        state.add(Slots.POINTS, side, -order.amount());
        state.add(Slots.OFFICER_POINTS, order.piece(), order.amount());
        state.set(Slots.ALLOTTED, order.piece(), true);
        battle.tell(ALLOTTED, order.piece(), null, order.amount());
    }
}
