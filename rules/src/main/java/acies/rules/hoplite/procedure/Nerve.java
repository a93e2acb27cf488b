package acies.rules.hoplite.procedure;

import acies.engine.form.Key;
import acies.rules.hoplite.troops.ClassCode;
import acies.rules.hoplite.troops.TroopType;
import acies.table.scenario.Roster;

/** How things stand for a unit that tests its morale. */
public record Nerve(
        @Key(about = "troop type") TroopType type,
        @Key(name = "class", about = "class code") ClassCode code,

        @Key(about = "enemy units retiring within 12", max = Roster.MOST_PIECES, otherwise = "0")
        int enemiesRetiring,

        @Key(about = "enemy units routing within 12", max = Roster.MOST_PIECES, otherwise = "0")
        int enemiesRouting,

        @Key(about = "times pushed back in combat", max = MOST_ROUNDS, otherwise = "0")
        int pushedBack,

        @Key(about = "enemy units charging it", max = Roster.MOST_PIECES, otherwise = "0")
        int chargers,

        @Key(about = "rounds fought against the same enemy", max = MOST_ROUNDS, otherwise = "0")
        int rounds,

        @Key(about = "is advancing") boolean advancing,
        @Key(about = "is trying to charge") boolean charging,
        @Key(about = "the general is within 6") boolean generalNear,
        @Key(about = "was halted by a test") boolean halted,
        @Key(about = "is routing, and trying to rally") boolean routing,
        @Key(about = "is disorganised") boolean disorganised,

        @Key(about = "is charged in flank or rear while engaged to the front")
        boolean flanked) {
    public static final int MOST_ROUNDS = 400;

    public Nerve {
        type.check(code);
    }
}
