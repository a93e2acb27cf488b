package acies.rules.simon.ancients;

import acies.engine.data.RuleData;
import acies.table.game.Rules;
import acies.table.game.Ruleset;

public final class SimonAncients implements Ruleset {
    @Override
    public String id() {
        return "simon-ancients";
    }

    @Override
    public String title() {
        return "The light-troop game";
    }

    @Override
    public String credit() {
        return "Unofficial. After a battle by Wally Simon in PW Review, April 1998.";
    }

    @Override
    public Rules read(RuleData data) {
        throw new UnsupportedOperationException("The simon-ancients rules are not written yet");
    }
}
