package acies.table.game;

import acies.engine.data.RuleData;
import java.util.List;

/**
 * A rule system. Its data is on the class path under {@code acies/data/ID/}: {@code rules.yaml}, and an
 * {@code index.yaml} that lists the files in {@code scenarios/} and {@code armies/}.
 */
public interface Ruleset {
    String id();

    String title();

    /** Names the source by title and author. */
    String credit();

    /** The files under {@code acies/data/} whose top-level sections together make its rule data. */
    default List<String> dataFiles() {
        return List.of(id() + "/rules.yaml");
    }

    /** Reads all the rule data now, so that a wrong value is reported before any battle. */
    Rules read(RuleData data);
}
