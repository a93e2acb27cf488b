package acies.app.server.play;

import acies.app.server.view.Sight;
import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.play.Choice;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.record.journal.Entry;
import acies.record.journal.Game;
import acies.record.journal.Heading;
import acies.record.journal.RealDice;
import acies.record.journal.WrittenOrder;
import acies.record.store.Bookmark;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The answers that no human need give, and the orders that wait for real dice. */
final class Players {
    static final String GUEST = "guest";

    /** Far more than the largest battle takes, so that a phase which never ends is an error and not a hang. */
    private static final int MOST_ANSWERS = 200_000;

    private static final Duration DEADLINE = Duration.ofSeconds(5);

    private final Game game;
    private final Map<Side, Seat> bots = new EnumMap<>(Side.class);

    Players(Game game) {
        this.game = game;
        for (Side side : Side.BOTH) {
            String player = game.heading().side(side).player();
            if (!player.equals(Heading.HUMAN)) {
                bots.put(side, seat(side, BotKind.named(player), game.heading().seedNumber()));
            }
        }
    }

    /** The id of the player whom a request names. */
    static String named(String player) {
        return List.of(Heading.HUMAN, GUEST).contains(Words.id(player))
                ? Heading.HUMAN
                : BotKind.named(player).id();
    }

    Seat seat(Side side, BotKind kind, long seed) {
        return new Seat(game.staging().setup(), side, kind, seed, DEADLINE);
    }

    boolean isBot(Side side) {
        return bots.containsKey(side);
    }

    /** Null if the order must wait for real dice. */
    @Nullable
    Entry give(Notes notes, Order order, String intent, Map<Integer, Integer> typed) {
        boolean waits = !notes.typing.isEmpty() && RealDice.wanted(game, order, notes.typing, typed) != null;
        notes.pending = waits ? new Bookmark.Pending(WrittenOrder.of(order), intent, typed) : null;
        return waits ? null : game.give(order, intent, typed);
    }

    RealDice.@Nullable Wanted wanted(Notes notes) {
        Bookmark.Pending pending = notes.pending;
        return pending == null
                ? null
                : RealDice.wanted(game, pending.order().read(game.battle()), notes.typing, pending.typed());
    }

    /** Takes the waiting order as far as these faces allow. One that the earlier faces make needless is dropped. */
    void roll(Notes notes, List<Integer> faces) {
        Bookmark.Pending pending = Objects.requireNonNull(notes.pending);
        Order order = pending.order().read(game.battle());
        Map<Integer, Integer> typed = new TreeMap<>(pending.typed());
        RealDice.Wanted first = wanted(notes);
        RealDice.Wanted next = first;
        for (int face : faces) {
            if (first != null && next != null && next.isSameLine(first)) {
                typed.put(next.place(), face);
                next = RealDice.wanted(game, order, notes.typing, typed);
            }
        }
        give(notes, order, pending.intent(), typed);
    }

    /**
     * Plays on until a human has a real choice, or dice to roll.
     *
     * @param undoable whether the order just given can still be taken back
     * @return whether it can afterwards, with nothing rolled and nothing decided for anyone
     */
    boolean settle(Notes notes, boolean undoable) {
        boolean quiet = undoable;
        for (int answers = 0; answers < MOST_ANSWERS; answers++) {
            Decision decision = game.battle().decision();
            if (decision == null || notes.pending != null) {
                return false;
            }
            Seat bot = bots.get(decision.side());
            try {
                // A bot is not shown a position that may be undone, since it would remember it.
                if ((bot == null || quiet) && decision.isForegone()) {
                    Entry entry = give(notes, decision.offers().get(0), "", Map.of());
                    quiet &= entry != null && entry.dice().isEmpty();
                    continue;
                }
                Order order = bot == null ? unasked(notes, decision) : bot.choose(game.battle());
                if (order == null) {
                    return quiet;
                }
                quiet = false;
                give(notes, order, bot == null ? "" : bot.intent(), Map.of());
            } catch (BadInput refusal) {
                throw new IllegalStateException(
                        "The computer's own answer to '" + decision.title() + "' was refused", refusal);
            }
        }
        throw new IllegalStateException("The battle never comes back to a player");
    }

    /** The end of a phase that all its commands have finished, or a standing answer. */
    private @Nullable Order unasked(Notes notes, Decision decision) {
        Shares shares = new Shares(notes, decision, game.battle().turn());
        if (shares.isClosing()
                && shares.awaited(
                                Objects.requireNonNull(
                                        Sight.deciding(game, decision.side()).prompt()),
                                "")
                        .isEmpty()) {
            notes.ready.clear();
            return Order.DONE;
        }
        if (!(decision instanceof Choice)) {
            return null;
        }
        List<Bookmark.Standing> left = notes.standing.stream()
                .filter(answer -> answer.command().equals(shares.asked()))
                .toList();
        for (Order offer : decision.offers()) {
            if (left.stream()
                    .anyMatch(answer -> answer.title().equals(decision.title())
                            && answer.verb().equals(offer.verb().id()))) {
                return offer;
            }
        }
        return left.stream().anyMatch(answer -> answer.title().isEmpty())
                ? seat(decision.side(), BotKind.DRILL, game.length()).choose(game.battle())
                : null;
    }
}
