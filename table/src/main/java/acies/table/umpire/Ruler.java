package acies.table.umpire;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.table.geometry.Box;
import acies.table.geometry.Scale;
import acies.table.scenario.Scenario;
import java.util.List;

/** What one of the ruleset's units of length measures on the players' own table. */
public record Ruler(double size, String unit) {
    public static final List<String> UNITS = List.of("mm", "cm", "in");
    private static final double LEAST = 0.05;
    private static final double MOST = 500;

    public Ruler {
        if (!UNITS.contains(unit)) {
            throw new BadInput(Words.unknown("unit of length", unit, UNITS));
        }
        if (!(size >= LEAST && size <= MOST)) {
            throw new BadInput("a length must be from 0.05 to 500 " + unit);
        }
    }

    public static Ruler usual(Scale rules) {
        return UNITS.contains(rules.unit())
                ? new Ruler(1, rules.unit())
                : new Ruler((double) rules.length() / Box.MM, "mm");
    }

    /** The same battle, with its distances said in the players' units. */
    public Scenario applyTo(Scenario battle) {
        return new Scenario(
                battle.story(),
                applyTo(battle.scale()),
                battle.ground(),
                battle.deployment(),
                battle.a(),
                battle.b(),
                battle.victory(),
                null);
    }

    /** The scale that says the rules' distances in the players' units. */
    public Scale applyTo(Scale rules) {
        return new Scale(unit, (int) Math.rint(rules.length() / size));
    }
}
