package acies.rules.hoplite;

import acies.rules.suite.SystemSuite;

class HopliteSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "hoplite";
    }

    @Override
    protected String signature() {
        return "b21d13dc558eae23";
    }
}
