package acies.rules.simon.tanks;

import acies.engine.data.RuleData;
import acies.table.game.Rules;
import acies.table.game.Ruleset;

public final class SimonTanks implements Ruleset {
    @Override
    public String id() {
        return "simon-tanks";
    }

    @Override
    public String title() {
        return "Small science-fiction armour";
    }

    @Override
    public String credit() {
        return "Unofficial. After a battle by Wally Simon in PW Review, April 1998.";
    }

    @Override
    public Rules read(RuleData data) {
        throw new UnsupportedOperationException("The simon-tanks rules are not written yet");
    }
}
