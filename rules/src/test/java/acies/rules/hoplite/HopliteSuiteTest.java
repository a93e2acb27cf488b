package acies.rules.hoplite;

import acies.rules.suite.SystemSuite;

class HopliteSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "hoplite";
    }

    @Override
    protected String signature() {
        return "de4176204eb3c13a";
    }
}
