package acies.rules.spqr;

import acies.rules.suite.SystemSuite;

class SpqrSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "spqr";
    }

    @Override
    protected String signature() {
        return "d36303a4da6ac3d2";
    }
}
