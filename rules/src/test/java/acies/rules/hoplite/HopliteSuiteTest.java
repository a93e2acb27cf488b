package acies.rules.hoplite;

import acies.rules.suite.SystemSuite;

class HopliteSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "hoplite";
    }

    @Override
    protected String signature() {
        return "7557196913f95ac7";
    }
}
