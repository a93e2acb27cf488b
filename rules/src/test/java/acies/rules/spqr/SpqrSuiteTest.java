package acies.rules.spqr;

import acies.rules.suite.SystemSuite;

class SpqrSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "spqr";
    }

    @Override
    protected String signature() {
        return "714cb820d46cb379";
    }
}
