package acies.rules.hosts;

import acies.rules.suite.SystemSuite;

class HostsSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "hosts";
    }

    @Override
    protected String signature() {
        return "f1356bb5294f957d";
    }
}
