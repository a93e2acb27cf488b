package acies.engine.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.dice.GivenDice;
import acies.engine.state.Cells;
import acies.engine.state.IntSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.PieceSlot;
import acies.engine.state.Side;
import acies.engine.state.Whole;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BattleTest {
    /** Each side bids in secret; then the higher bid wins. */
    static final class Auction extends Battle<Piece> {
        static final Layout SLOTS = Battle.LAYOUT.extend();
        static final IntSlot<Side> BID = SLOTS.secret(Side.class, "bid");
        static final PieceSlot<Whole> LAST = SLOTS.piece(Whole.class, "last");
        static final Verb BIDS = new Verb("bid", "{piece} bid {amount}", Aim.BID);
        static final List<Piece> PIECES =
                List.of(new Piece(0, "a1", Side.A, "Reds"), new Piece(1, "b1", Side.B, "Blues"));

        private final Step ask = question("ask", task -> {
            Choice choice = new Choice(task.side(), "Bid", () -> "Bid.");
            IntStream.of(1, 2)
                    .forEach(bid -> choice.offer(Order.of(BIDS, task.piece()).with(bid), () -> {
                        state().set(BID, task.side(), bid);
                        state().set(LAST, Whole.BATTLE, task.piece());
                    }));
            return choice;
        });
        private final Step settle = step(
                "settle",
                task -> end(
                        state().get(BID, Side.A) >= state().get(BID, Side.B) ? Side.A : Side.B, Verdict.Cause.POINTS));

        Auction() {
            super(SLOTS, PIECES, GivenDice.of());
        }

        @Override
        protected void begin() {
            settle.push();
            ask.push(PIECES.get(1));
            ask.push(PIECES.get(0));
        }
    }

    private static Order bid(int piece, int amount) {
        return Order.of(Auction.BIDS, Auction.PIECES.get(piece)).with(amount);
    }

    private static Auction afterFirstBid(int amount) {
        Auction battle = new Auction();
        battle.start();
        battle.submit(bid(0, amount));
        return battle;
    }

    @Test
    void aSnapshotUsesNamesAndResumes() {
        Snapshot saved = afterFirstBid(1).snapshot();
        assertThat(saved.cells()).isEqualTo(Map.of("a.bid", "1", "battle.last", "a1"));
        Auction resumed = new Auction();
        resumed.restore(saved);
        assertThat(resumed.signature())
                .isEqualTo(Cells.signature(saved.cells()))
                .isNotEqualTo(afterFirstBid(2).signature());
        resumed.submit(bid(1, 2));
        assertThat(resumed.verdict()).isEqualTo(new Verdict(Side.B, Verdict.Cause.POINTS));
        assertThat(resumed.check(bid(1, 2))).isEqualTo("The battle is over.");
    }

    @Test
    void aMirrorShowsASeatItsOwnSecretsOnly() {
        Auction view = new Auction();
        view.mirror(afterFirstBid(2), Side.A);
        assertThat(view.state().get(Auction.BID, Side.A)).isEqualTo(2);
        view.mirror(afterFirstBid(2), Side.B);
        assertThat(view.state().get(Auction.BID, Side.A)).isZero();
        view.mirror(afterFirstBid(2), null);
        assertThat(view.state().get(Auction.BID, Side.A)).isZero();
    }

    @Test
    void aRefusedOrderChangesNothing() {
        Auction battle = afterFirstBid(1);
        Snapshot before = battle.snapshot();
        assertThatThrownBy(() -> battle.submit(bid(0, 2))).hasMessage("You can give orders only to your own troops.");
        assertThatThrownBy(() -> battle.submit(bid(1, 3))).hasMessage("That is not one of the choices now.");
        assertThatThrownBy(() -> battle.submit(Order.DONE)).hasMessage("That order cannot be given now.");
        assertThat(battle.snapshot()).isEqualTo(before);
    }

    @Test
    void aNameIsNeverReadAsATemplate() {
        assertThat(Order.of(Auction.BIDS, new Piece(0, "a1", Side.A, "{amount}"))
                        .with(2)
                        .label())
                .isEqualTo("{amount} bid 2");
    }
}
