package acies.table.scenario;

/** A unit or a leader as an army list gives it. A ruleset's record implements this and adds its own keys. */
public interface UnitSpec {
    String name();

    default int bases() {
        return 1;
    }
}
