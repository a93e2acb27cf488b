package acies.rules.simon.tanks.troops;

import acies.engine.data.BadInput;
import acies.table.scenario.UnitSpec;

/** The tank game has no leaders, and says so to an army that lists one. */
public record NoLeader(String name) implements UnitSpec {
    public NoLeader {
        throw new BadInput("the tank game has no leaders: each division has its own command vehicle");
    }
}
