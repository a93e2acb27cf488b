package acies.rules.simon.tanks;

import acies.engine.data.RuleData;
import acies.rules.simon.common.SimonGame;
import acies.table.game.Rules;

public final class SimonTanks extends SimonGame {
    @Override
    public String id() {
        return "simon-tanks";
    }

    @Override
    public String title() {
        return "Small science-fiction armour";
    }

    @Override
    public Rules read(RuleData data) {
        return new TankRules(data);
    }
}
