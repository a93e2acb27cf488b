package acies.rules.hosts.procedure;

import acies.engine.data.RuleData;
import acies.engine.procedure.Procedure;
import acies.rules.hosts.troops.Catalogue;
import java.util.List;

/** Every roll of the game. */
public record Procedures(
        Melee melee,
        Shoot shoot,
        Scythes scythes,
        Mishap bolt,
        Command command,
        Rally rally,
        Mishap generalLost,
        Initiative initiative) {
    public static Procedures read(RuleData data, Catalogue catalogue) {
        return new Procedures(
                new Melee(data, catalogue),
                new Shoot(data.get("shooting"), catalogue),
                new Scythes(data.get("scythes"), catalogue),
                Mishap.bolt(data.get("scythes")),
                new Command(data.get("command"), catalogue),
                new Rally(data.get("rally"), catalogue),
                Mishap.generalLost(data.get("generals")),
                new Initiative(data.get("initiative")));
    }

    public List<Procedure<?, ?>> all() {
        return List.of(melee, shoot, scythes, bolt, command, rally, generalLost, initiative);
    }
}
