package acies.rules.simon.ancients;

import acies.engine.data.RuleData;
import acies.rules.simon.common.SimonGame;
import acies.table.game.Rules;

public final class SimonAncients extends SimonGame {
    @Override
    public String id() {
        return "simon-ancients";
    }

    @Override
    public String title() {
        return "The light-troop game";
    }

    @Override
    public Rules read(RuleData data) {
        return new AncientRules(data);
    }
}
