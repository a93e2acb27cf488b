package acies.rules.hoplite;

import acies.rules.suite.SystemSuite;

class HopliteSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "hoplite";
    }

    @Override
    protected String signature() {
        return "675bceb79ab4e0b0";
    }
}
