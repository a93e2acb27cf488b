package acies.table.scenario;

import java.util.Map;

/** A unit or a leader as an army list gives it. A ruleset's record implements this and adds its own keys. */
public interface UnitSpec {
    String name();

    default int bases() {
        return 1;
    }

    /** The parts of any value that is written as a code, so that each can be priced: numbers, or else ids. */
    default Map<String, Object> parts() {
        return Map.of();
    }
}
