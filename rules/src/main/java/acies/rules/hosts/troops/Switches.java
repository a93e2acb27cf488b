package acies.rules.hosts.troops;

import acies.engine.data.RuleData;

/** The rules that can be turned off one by one. */
public record Switches(
        boolean legion, boolean barbarian, boolean cataphract, boolean scythes, boolean lightInfantryPass) {
    static Switches read(RuleData data) {
        return new Switches(
                data.get("legion").flag(),
                data.get("barbarian").flag(),
                data.get("cataphract").flag(),
                data.get("scythes").flag(),
                data.get("light-infantry-pass").flag());
    }
}
