package acies.rules.spqr;

import acies.rules.suite.SystemSuite;

class SpqrSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "spqr";
    }

    @Override
    protected String signature() {
        return "fd3c55c2570d05a9";
    }
}
