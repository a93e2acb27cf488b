package acies.engine.procedure;

import java.util.function.DoubleFunction;

/** What a procedure yields. Equal outcomes must be {@code equals}: use an enum or a record. */
public interface Outcome {
    String id();

    /** Plain words, the same for every outcome with this id. A {@code {who}} stands for a column of the tally. */
    String text();

    /** The same, with any distance, given in the ruleset's unit, as the function says it. */
    default String text(DoubleFunction<String> distance) {
        return text();
    }

    /** From -1 to 1: how good this is for {@code a}, the shooter or whoever tests. Bots and charts read it. */
    double favour();
}
