package acies.app.lab.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A situation under the house rules in the text. */
public record Asking(String text, String procedure, List<Setting> keys, boolean toFinish) {
    public record Setting(String key, String value) {}

    /** Asks for a situation worth looking at: of any procedure if that is empty, and of the troops in the search. */
    public record Interest(String text, String procedure, String search) {}

    public record Suggestion(String procedure, List<Setting> keys) {}

    /** The outcomes, best first for whoever rolls. */
    public record Shift(boolean exact, boolean knownBefore, List<Prospect> outcomes) {}

    /** The fractions are empty where they are long, or not exact. */
    public record Prospect(
            String id, String text, double before, double after, String fractionBefore, String fractionAfter) {}

    /** The cells go row by row. */
    public record Heats(List<String> types, List<HeatCell> cells) {}

    public record HeatCell(@Nullable Heat before, @Nullable Heat after, String refusal) {}

    /** The chances that the row's troops come off better and worse, and their mean advantage, from -1 to 1. */
    public record Heat(double better, double worse, double edge, boolean exact) {}
}
