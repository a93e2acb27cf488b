package acies.rules.spqr.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.form.Key;
import acies.engine.procedure.Modifier;
import acies.rules.spqr.troops.Grade;
import acies.rules.spqr.troops.TroopType;

/** A base in close combat. */
public record Fighter(
        @Key(about = "troop type") TroopType type,
        @Key(otherwise = "trained") Grade grade,
        boolean elite,
        boolean unformed,

        @Key(about = "armoured, which counts only by a house rule")
        boolean armoured,

        @Key(about = "charged into contact this turn") boolean charging,

        @Key(about = "shaken levels", max = TroopType.MOST_SHAKEN, otherwise = "0")
        int shaken,

        @Key(about = "shaken levels from terrain", max = TroopType.MOST_SHAKEN, otherwise = "0")
        int terrainShaken,

        @Key(about = "uphill of its enemy") boolean uphill,
        @Key(about = "a general or officer is with it") boolean leader,
        @Key(about = "followed up after the last round") boolean followingUp,
        @Key(about = "attacked in flank or rear") boolean flanked,
        @Key(about = "in march column") boolean column,

        @Key(about = "defence value of the works it holds", max = MOST_DEFENCE, otherwise = "0")
        int defence) {
    public static final int MOST_DEFENCE = 9;

    static final Modifier WORKS = new Modifier(new Rule("terrain", "defence value of its works", Origin.INFERRED), 1);

    public Fighter {
        if (charging && column) {
            throw new BadInput("a march column cannot charge");
        }
    }

    /** As it stands for the next round, having turned to face its enemy. */
    Fighter next(int levels, boolean followsUp) {
        return new Fighter(
                type,
                grade,
                elite,
                unformed,
                armoured,
                false,
                levels,
                terrainShaken,
                uphill,
                leader,
                followsUp,
                false,
                column,
                defence);
    }
}
