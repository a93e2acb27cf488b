package acies.table.umpire;

import acies.engine.dice.Dice;
import org.jspecify.annotations.Nullable;

/**
 * The answer to the page that an entry waits on.
 *
 * @param answer the faces, parted by commas, or the id of an option
 * @param dice rolls for the players in place of their faces; null if they gave them
 * @param rest whether it goes on to roll for the pages after, so long as they ask nothing else
 */
public record Reply(String page, String answer, @Nullable Dice dice, boolean rest) {
    public static Reply of(String page, String answer) {
        return new Reply(page, answer, null, false);
    }
}
