package acies.rules.hosts;

import acies.engine.data.RuleData;
import acies.table.game.Rules;
import acies.table.game.Ruleset;

public final class Hosts implements Ruleset {
    @Override
    public String id() {
        return "hosts";
    }

    @Override
    public String title() {
        return "Companies, with special troop rules";
    }

    @Override
    public String credit() {
        return "Unofficial. After the Optional Special Troop Rules (2011) for Gathering of Hosts (Ross Macfarlane).";
    }

    @Override
    public Rules read(RuleData data) {
        return new HostsRules(data);
    }
}
