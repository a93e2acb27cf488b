package acies.app.wire;

import java.util.List;

/** Everything that a battle can be started from. */
public record Catalog(List<Ruleset> rulesets, List<Scenario> scenarios, List<Choice> bots) {

    /**
     * A rule system, with what an encounter battle under it can be made of.
     *
     * @param credit the source's title and author
     * @param armies its generated army lists
     * @param regions its kinds of random terrain; empty if there is no choice
     */
    public record Ruleset(String id, String title, String credit, List<Choice> armies, List<Choice> regions) {}

    /** An army list, a region or a bot. The description may be empty. */
    public record Choice(String id, String title, String description) {}
}
