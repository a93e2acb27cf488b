package acies.rules.hoplite;

import acies.rules.suite.SystemSuite;

class HopliteSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "hoplite";
    }

    @Override
    protected String signature() {
        return "acd001cd7bb9e890";
    }
}
