package acies.rules.simon.ancients.troops;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.procedure.Modifier;
import acies.rules.simon.common.Percentile;
import acies.table.geometry.Scale;

/** What light troops fire. */
public final class Weapon {
    private final Modifier poh;
    private final int range;

    public Weapon(RuleData weapon, Scale scale) {
        RuleData each = weapon.get("poh");
        Rule rule =
                new Rule(each.rule().path(), weapon.rule().text(), each.rule().origin());
        this.poh = new Modifier(rule, each.integer(0, Percentile.SIDES));
        this.range = scale.of(weapon.get("range"));
    }

    /** The probability of hit for each stand. */
    public Modifier poh() {
        return poh;
    }

    /** How near its target a dash puts the unit. */
    public int range() {
        return range;
    }
}
