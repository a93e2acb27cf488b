package acies.rules.simon.ancients;

import acies.rules.suite.SystemSuite;

class AncientSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "simon-ancients";
    }

    @Override
    protected String signature() {
        return "188604034bafade5";
    }
}
