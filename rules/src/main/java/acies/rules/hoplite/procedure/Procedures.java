package acies.rules.hoplite.procedure;

import acies.engine.data.RuleData;
import acies.engine.procedure.Procedure;
import acies.rules.hoplite.troops.Troops;
import java.util.List;

/** Every roll in the game. */
public record Procedures(
        Melee melee,
        Shooting shooting,
        MoraleTest morale,
        PursuitTest pursuit,
        GeneralLost generalLost,
        GeneralsCharacter character,
        TurnOrder turnOrder,
        Duel duel,
        FightAlone fightAlone,
        ShootGeneral shootGeneral,
        Wound wound,
        GeneralAtRisk atRisk,
        Fight fight) {
    public static Procedures read(RuleData data, Troops troops) {
        RuleData generals = data.get("generals");
        MoraleTotal total = new MoraleTotal(data, troops);
        Melee melee = new Melee(data, troops);
        MoraleTest morale = new MoraleTest(data, troops, total);
        return new Procedures(
                melee,
                new Shooting(data, troops),
                morale,
                new PursuitTest(data, troops, total),
                new GeneralLost(data, troops),
                new GeneralsCharacter(generals, troops),
                new TurnOrder(generals, troops),
                new Duel(generals, troops),
                new FightAlone(generals, troops),
                new ShootGeneral(generals, troops),
                new Wound(generals, troops),
                new GeneralAtRisk(generals, troops),
                new Fight(data, troops, melee, morale));
    }

    public List<Procedure<?, ?>> all() {
        return List.of(
                melee,
                shooting,
                morale,
                pursuit,
                generalLost,
                character,
                turnOrder,
                duel,
                fightAlone,
                shootGeneral,
                wound,
                atRisk,
                fight);
    }
}
