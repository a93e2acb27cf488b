package acies.rules.hosts;

import acies.rules.suite.SystemSuite;

class HostsSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "hosts";
    }

    @Override
    protected String signature() {
        return "5a267b08d61b299d";
    }
}
