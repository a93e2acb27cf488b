package acies.app.wire;

import java.util.List;

/**
 * A rule among its neighbours, as the game has them.
 *
 * @param credit the source's title and author
 */
public record Passage(String title, String credit, List<Clause> clauses) {

    /**
     * A value, or the heading of those after it.
     *
     * @param path its key in a house-rule file
     * @param depth how many headings it stands beneath
     */
    public record Clause(String path, int depth, String text, String value, String origin) {}
}
