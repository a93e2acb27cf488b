package acies.rules.spqr;

import acies.engine.data.RuleData;
import acies.table.game.Rules;
import acies.table.game.Ruleset;

public final class Spqr implements Ruleset {
    @Override
    public String id() {
        return "spqr";
    }

    @Override
    public String title() {
        return "Rome and her enemies, 100 BC to AD 200";
    }

    @Override
    public String credit() {
        return "Unofficial. After the sample pages of Polemos: S.P.Q.R. (David Heading, Baccus 6mm).";
    }

    @Override
    public Rules read(RuleData data) {
        return new SpqrRules(data);
    }
}
