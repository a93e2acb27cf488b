package acies.app.wire;

import java.util.List;

/** Everything that a battle can be started from. */
public record Catalog(List<Ruleset> rulesets, List<Scenario> scenarios, List<Choice> bots) {

    /**
     * A rule system.
     *
     * @param credit the source's title and author
     * @param armies its generated army lists
     */
    public record Ruleset(String id, String title, String credit, List<Choice> armies) {}

    /** An army list, a region or a bot. The description may be empty. */
    public record Choice(String id, String title, String description) {}
}
