package acies.rules.hosts;

import acies.rules.suite.SystemSuite;

class HostsSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "hosts";
    }

    @Override
    protected String signature() {
        return "6691f47f5d03e3ec";
    }
}
