package acies.rules.spqr.battle;

import acies.engine.play.Amount;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.umpire.Desk;
import acies.table.umpire.Solo;
import acies.table.umpire.Stage;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The bids, which may come in either order, and the rallies that what is left buys. */
final class UmpiredTempo extends Chapter {
    private static final String BID = "bid";
    private static final String ALLOT = "allot";
    private static final String RALLY = "rally";

    private final SpqrUmpire umpire;
    private final Desk desk;

    UmpiredTempo(SpqrUmpire umpire) {
        super(umpire.play);
        this.umpire = umpire;
        this.desk = umpire.desk();
    }

    void arrange() {
        umpire.secretAction(BID, "Bid for the tempo", this::bid);
        umpire.action(ALLOT, "Allot tempo points", this::allot);
        umpire.action(RALLY, "Rally", this::rally);
        battle.replace("bid", battle.question("umpire-bid", task -> bidding()));
        umpire.stage(
                "rally",
                side -> table.army(side).forEach(base -> state.set(Slots.MAY_RALLY, base, true)),
                this::rallying);
    }

    private @Nullable Stage bidding() {
        List<Side> waiting = Side.BOTH.stream()
                .filter(side ->
                        umpire.solo(side) == null && umpire.notes().get(SpqrUmpire.BID_IN_TURN, side) != battle.turn())
                .toList();
        if (waiting.isEmpty()) {
            return null;
        }
        Stage stage = new Stage(
                        Side.A,
                        "Tempo",
                        "Each general bids in secret, on his own phone or by passing this one. Both bids are paid, and the higher moves first.")
                .shared()
                .held();
        for (Side side : waiting) {
            stage.offer(BID, side, "Bid for " + desk.name(side), Map.of());
            if (!allotments(side).isEmpty()) {
                stage.offer(ALLOT, side, "Allot to an officer of " + desk.name(side), Map.of());
            }
        }
        return stage;
    }

    private void bid(Side side) {
        Bidding bidding = new Bidding(battle, side);
        Amount bid = bidding.amounts().get(0);
        int points = desk.blanks().secret(BID, "Your bid, from 0 to " + bid.max() + " TP", bid.max());
        desk.confirm(BID, "Secret bid of " + desk.name(side));
        bidding.apply(bid.order().with(points));
        umpire.notes().set(SpqrUmpire.BID_IN_TURN, side, battle.turn());
        desk.log(side, desk.name(side) + ": the bid is in.");
        Solo solo = umpire.solo(side.enemy());
        if (solo != null) {
            int tenths = solo.byTemperament(2, 0, -2) + solo.whim(battle.turn(), 0, 5);
            state.set(Slots.BID, solo.side(), (state.get(Slots.POINTS, solo.side()) * Math.max(0, tenths) + 5) / 10);
        }
    }

    /** Points that have been bid are not there to be allotted. */
    private List<Amount> allotments(Side side) {
        boolean open =
                state.get(Slots.POINTS, side) > 0 && umpire.notes().get(SpqrUmpire.BID_IN_TURN, side) != battle.turn();
        return open ? new Bidding(battle, side).amounts().stream().skip(1).toList() : List.of();
    }

    private void allot(Side side) {
        List<Amount> open = allotments(side);
        List<Piece> officers =
                open.stream().map(amount -> amount.order().piece()).toList();
        Amount amount = open.get(officers.indexOf(desk.pick("officer", "Officer", officers)));
        int points = desk.blanks().count("points", "Tempo points", amount.min(), amount.max(), amount.usual());
        new Bidding(battle, side).apply(amount.order().with(points));
    }

    private List<Base> toRally(Side side) {
        return table.troops(
                side,
                base -> state.is(Slots.MAY_RALLY, base)
                        && battle.rallying.needsRallying(base)
                        && !umpire.fights().isEngaged(base));
    }

    private Stage rallying(Side side) {
        int points = state.get(Slots.POINTS, side);
        int most = battle.purses.officers(side).stream()
                .mapToInt(officer -> state.get(Slots.OFFICER_POINTS, officer))
                .reduce(points, Math::max);
        Stage stage = new Stage(
                side,
                "Rally",
                "Each attempt costs " + measures.rallyCost + " TP, and the general has " + points
                        + ". Unspent points lapse.");
        List<Base> waiting = most < measures.rallyCost ? List.of() : toRally(side);
        waiting.forEach(base -> stage.offer(RALLY, side, "Rally " + base.name(), Map.of("base", base.id())));
        return stage.idleIf(waiting.isEmpty());
    }

    private void rally(Side side) {
        Base base = desk.pick("base", "Base to rally", toRally(side));
        desk.refuse(battle.purses.refusal(List.of(base), measures.rallyCost, Purses.Purpose.RALLY));
        battle.rallying.attempt(base);
    }
}
