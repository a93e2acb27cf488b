package acies.rules.simon.tanks;

import acies.rules.suite.SystemSuite;

class TankSuiteTest extends SystemSuite {
    @Override
    protected String ruleset() {
        return "simon-tanks";
    }

    @Override
    protected String signature() {
        return "5eabf2d31d13988d";
    }
}
