package acies.record.save;

import acies.engine.data.BadInput;
import java.util.Locale;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.json.JsonFactory;

/** Counts the parts of a save before any is built, since a small file can hold more than the heap has room for. */
final class Bulk {
    /** The largest scenario file, and the rule data. */
    private static final int MOST_IN_HEADING = 250_000;

    /** Keys of an object or items of a list. The largest armies have about 30,000 cells. */
    private static final int MOST_IN_ONE = 100_000;

    private static final JsonFactory PLAIN = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
            .build();

    private Bulk() {}

    static void check(byte[] json) {
        try (JsonParser parser = PLAIN.createParser(ObjectReadContext.empty(), json)) {
            boolean inHeading = false;
            int heading = 0;
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                TokenStreamContext place = parser.streamReadContext();
                if (token == JsonToken.PROPERTY_NAME && place.getNestingDepth() == 1) {
                    inHeading = parser.currentName().equals("game");
                }
                if (inHeading && (token.isScalarValue() || token.isStructStart()) && ++heading > MOST_IN_HEADING) {
                    throw excess("its rules and scenario", MOST_IN_HEADING);
                }
                if (place.getEntryCount() > MOST_IN_ONE) {
                    throw excess("one list or table", MOST_IN_ONE);
                }
            }
        } catch (JacksonException malformed) {
            // The reading that follows stops at the same place, and says what is wrong there.
        }
    }

    private static BadInput excess(String where, int most) {
        return new BadInput(String.format(Locale.ROOT, "a save may hold at most %,d values in %s", most, where));
    }
}
