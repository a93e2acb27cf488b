package acies.app.server.play;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.record.journal.Game;
import acies.record.journal.Heading;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;

/** Who sits at each side of a game, and the answers that no human need give. */
final class Players {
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
                bots.put(
                        side,
                        new Seat(
                                game.staging().setup(),
                                side,
                                BotKind.named(player),
                                game.heading().seedNumber(),
                                DEADLINE));
            }
        }
    }

    /** The id of the player whom a request names. */
    static String named(String player) {
        return Words.id(player).equals(Heading.HUMAN)
                ? Heading.HUMAN
                : BotKind.named(player).id();
    }

    /** A bot for hints. It knows nothing of the game's seed. */
    Seat adviser(long seed) {
        return new Seat(game.staging().setup(), seat(), BotKind.SEARCH, seed, DEADLINE);
    }

    /** Whose view is shown: the human who must decide, or at the end the first human. */
    Side seat() {
        Decision decision = game.battle().decision();
        if (decision != null) {
            return decision.side();
        }
        return bots.containsKey(Side.A) && !bots.containsKey(Side.B) ? Side.B : Side.A;
    }

    /**
     * Plays on until a human has a real choice.
     *
     * @param undoable whether the order just given can still be taken back
     * @return whether it can afterwards, with nothing rolled and nothing decided by a bot
     */
    boolean settle(boolean undoable) {
        boolean quiet = undoable;
        for (int answers = 0; answers < MOST_ANSWERS; answers++) {
            Decision decision = game.battle().decision();
            if (decision == null) {
                return false;
            }
            Seat bot = bots.get(decision.side());
            try {
                // A bot is not shown a position that may be undone, since it would remember it.
                if ((bot == null || quiet) && decision.isForegone()) {
                    quiet &= game.give(decision.offers().get(0)).dice().isEmpty();
                } else if (bot == null) {
                    return quiet;
                } else {
                    quiet = false;
                    Order order = bot.choose(game.battle());
                    game.give(order, bot.intent());
                }
            } catch (BadInput refusal) {
                throw new IllegalStateException(
                        "The computer's own answer to '" + decision.title() + "' was refused", refusal);
            }
        }
        throw new IllegalStateException("The battle never comes back to a player");
    }
}
