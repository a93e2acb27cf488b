package acies.app.print.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to print. Give a source, a scenario, or a ruleset with or without an army.
 *
 * @param army the id of one of the ruleset's army lists
 * @param source the text of a scenario, an army or house rules
 * @param houseRules the name of a saved file of house rules
 * @param rules the text of house rules, in place of a name
 * @param sheets any of briefing, roster, labels and reference; empty for all that the subject has
 * @param paper a4 or letter
 * @param seed rolls any armies and ground that are left to the dice
 */
public record PrintOrder(
        @Nullable String ruleset,
        @Nullable String scenario,
        @Nullable String army,
        @Nullable String source,
        @Nullable String houseRules,
        @Nullable String rules,
        List<String> sheets,
        String paper,
        int seed) {}
