package acies.rules.spqr.procedure;

import acies.engine.data.RuleData;
import acies.engine.form.Terms;
import acies.engine.procedure.Procedure;
import java.util.List;

/** Every roll of the game. */
public record Procedures(
        TempoRoll tempo,
        OrderCost orderCost,
        Shoot shoot,
        Charge charge,
        Melee melee,
        Chance leaderLost,
        Rally rally,
        ArmyMorale armyMorale,
        Chance dispute) {
    public static Procedures read(RuleData data, int routsAt, Terms terms) {
        return new Procedures(
                new TempoRoll(data.get("tempo")),
                new OrderCost(data.get("order-cost")),
                new Shoot(data.get("ranged-combat"), data.get("rulings").get("ranged-outcomes"), routsAt, terms),
                new Charge(data.get("charge"), terms),
                new Melee(data.get("close-combat"), routsAt, terms),
                Chance.leaderLost(data.get("leader-lost")),
                new Rally(data.get("rally"), terms),
                new ArmyMorale(data.get("army-morale")),
                Chance.dispute(data.get("dispute")));
    }

    public List<Procedure<?, ?>> all() {
        return List.of(melee, shoot, charge, tempo, orderCost, rally, leaderLost, armyMorale, dispute);
    }
}
