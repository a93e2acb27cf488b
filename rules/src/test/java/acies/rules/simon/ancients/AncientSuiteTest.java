package acies.rules.simon.ancients;

import acies.rules.suite.SystemSuite;

class AncientSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "simon-ancients";
    }

    @Override
    protected String signature() {
        return "93bf51abb4fe1b08";
    }
}
