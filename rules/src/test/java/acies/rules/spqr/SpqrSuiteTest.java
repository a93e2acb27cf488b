package acies.rules.spqr;

import acies.rules.suite.SystemSuite;

class SpqrSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "spqr";
    }

    @Override
    protected String signature() {
        return "cf9564e944bb5c92";
    }
}
