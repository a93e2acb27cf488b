package acies.app.wire;

import java.util.List;

/**
 * The texts of a battle. All but the id, the ruleset and the title may be empty.
 *
 * @param ruleset the ruleset's id
 * @param date as a reader would write it, such as "490 BC"; empty for a battle that is not historical
 * @param summary one sentence
 * @param briefing paragraphs, parted by blank lines
 * @param sides the names of sides a and b
 */
public record Scenario(
        String id,
        String ruleset,
        String title,
        String date,
        String summary,
        String briefing,
        String source,
        List<String> sides) {}
