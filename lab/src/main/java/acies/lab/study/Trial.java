package acies.lab.study;

import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.lab.Result;
import java.io.Serializable;
import java.util.HexFormat;

/**
 * One battle of a study, as the first of its row's two armies saw it.
 *
 * @param number from 1. With the study, it is all that is needed to fight the battle again
 * @param cause how it ended, or why it failed
 * @param lost the share of the first army's pieces that ended destroyed or in flight
 * @param touched the rolls whose working differs under the first row's rules
 * @param decided those of them that the same dice would have ended otherwise
 */
public record Trial(
        int number,
        long seed,
        End end,
        String cause,
        int turns,
        double lost,
        double enemyLost,
        int touched,
        int decided,
        String signature)
        implements Serializable {
    public enum End {
        LOST,
        DRAWN,
        WON,
        FAILED
    }

    static Trial of(int number, Result result, Side first, int touched, int decided) {
        if (!(result instanceof Result.Fought battle)) {
            return new Trial(number, result.seed(), End.FAILED, ((Result.Failed) result).message(), 0, 0, 0, 0, 0, "");
        }
        Side winner = battle.verdict().winner();
        End beaten = winner == null ? End.DRAWN : End.LOST;
        return new Trial(
                number,
                battle.seed(),
                winner == first ? End.WON : beaten,
                Words.id(battle.verdict().cause()),
                battle.turns(),
                first.of(battle.a(), battle.b()).lostShare(),
                first.of(battle.b(), battle.a()).lostShare(),
                touched,
                decided,
                HexFormat.of().toHexDigits(battle.signature()));
    }

    public boolean failed() {
        return end == End.FAILED;
    }

    /** For one that failed. */
    public String complaint() {
        return "battle " + number + ", with seed " + seed + ", failed: " + cause;
    }

    /** Two for a win and one for a draw. */
    int points() {
        return end.ordinal();
    }
}
