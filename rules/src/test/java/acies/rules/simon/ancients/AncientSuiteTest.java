package acies.rules.simon.ancients;

import acies.rules.suite.SystemSuite;

class AncientSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "simon-ancients";
    }

    @Override
    protected String signature() {
        return "04b7f85109e1bd39";
    }
}
