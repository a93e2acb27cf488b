package acies.rules.simon.tanks.procedure;

import acies.engine.data.Node;
import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.engine.procedure.Outcome;
import acies.rules.simon.common.Survivability;
import acies.rules.simon.tanks.troops.TankType;
import java.util.List;

/** What a Survivability roll costs a division: so many tanks, destroyed or sent to the Repair Zone. */
public record Loss(int tanks, Fate fate) implements Outcome {
    public enum Fate {
        REPAIR,
        DESTROYED
    }

    static final Loss NONE = new Loss(0, Fate.REPAIR);

    static Loss read(RuleData row) {
        List<Node> cells = row.row(2);
        return new Loss(
                cells.get(0).integer(1, TankType.MOST_TANKS), cells.get(1).choice(Fate.class));
    }

    @Override
    public String id() {
        return tanks == 0 ? Survivability.SAFE.id() : Words.id(fate) + "-" + tanks;
    }

    @Override
    public String text() {
        if (tanks == 0) {
            return Survivability.SAFE.text();
        }
        String count = tanks == 1 ? "a tank" : tanks + " tanks";
        return count + " of {unit} " + (fate == Fate.REPAIR ? "sent to the Repair Zone" : "destroyed");
    }

    /** About half of the tanks in repair come back. */
    @Override
    public double favour() {
        return tanks == 0 ? Survivability.SAFE.favour() : -Math.min(1, tanks * (fate == Fate.REPAIR ? 0.25 : 0.5));
    }
}
