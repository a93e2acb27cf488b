package acies.rules.hoplite.procedure;

import acies.engine.form.Key;
import acies.rules.hoplite.troops.ClassCode;
import acies.rules.hoplite.troops.TroopType;
import acies.rules.hoplite.troops.UnitCard;

/** One unit in a round of combat. */
public record Fighter(
        @Key(about = "troop type") TroopType type,

        @Key(name = "class", about = "class code, with its present fighting ability")
        ClassCode code,

        @Key(about = "bases touching the enemy", min = 1, max = UnitCard.MOST_BASES)
        int bases,

        @Key(about = "the men wear armour") boolean armoured,
        @Key(about = "the horses wear armour") boolean horseArmour,
        @Key(about = "cannot use shields") boolean unshielded,
        @Key(about = "is disorganised") boolean disorganised,
        @Key(about = "has been pushed back") boolean pushedBack,
        @Key(about = "fights up a slope") boolean upslope,

        @Key(about = "cannot fight back: routing, or caught evading")
        boolean helpless,

        @Key(about = "strikes its enemy's unshielded side: the right or the rear")
        boolean shieldlessSide,

        @Key(about = "bases behind those that fight, for deep files", max = UnitCard.MOST_BASES, otherwise = "0")
        int rear,

        @Key(about = "which enemy unit it touches most", min = 1, max = Melee.MOST_UNITS, otherwise = "1")
        int against) {
    public Fighter {
        type.check(code);
        type.checkHorseArmour(horseArmour);
    }
}
