package acies.rules.hoplite;

import acies.engine.data.RuleData;
import acies.table.game.Rules;
import acies.table.game.Ruleset;

public final class Hoplite implements Ruleset {
    @Override
    public String id() {
        return "hoplite";
    }

    @Override
    public String title() {
        return "Greek warfare, 650-330 BC";
    }

    @Override
    public String credit() {
        return "Unofficial. After Hoplite Warfare (Adams and Clarke, 1982), as reworked in Reinventing an Old Friend (2017).";
    }

    @Override
    public Rules read(RuleData data) {
        return new HopliteRules(data);
    }
}
