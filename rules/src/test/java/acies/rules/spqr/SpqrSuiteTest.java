package acies.rules.spqr;

import acies.rules.suite.SystemSuite;

class SpqrSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "spqr";
    }

    @Override
    protected String signature() {
        return "9fb726aaeea2b92b";
    }
}
