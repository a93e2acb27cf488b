package acies.record.file;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Another program's JSON as a tree that knows its lines. Its keys keep their spelling, and so {@code _id} is not {@code id}. */
final class JsonTree {
    private static final JsonFactory LENIENT = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private JsonTree() {}

    /** Meshwesh's lists are the only such files. */
    static boolean isForeign(String text) {
        return text.contains("\"troopOptions\"");
    }

    static Node parse(String source, String text) {
        try (JsonParser parser = LENIENT.createParser(ObjectReadContext.empty(), text)) {
            parser.nextToken();
            return value(source, parser);
        } catch (JacksonException failure) {
            int line = failure.getLocation() == null ? 1 : failure.getLocation().getLineNr();
            throw new BadInput(
                    new Place(source, line),
                    "this is not valid JSON: " + failure.getOriginalMessage().replaceFirst(": enable `.*", ""));
        }
    }

    private static Node value(String source, JsonParser parser) {
        Place place = new Place(source, parser.currentTokenLocation().getLineNr());
        if (parser.isExpectedStartArrayToken()) {
            List<Node> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(source, parser));
            }
            return Node.list(place, items);
        }
        if (parser.isExpectedStartObjectToken()) {
            Map<String, Node> entries = new LinkedHashMap<>();
            for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                parser.nextToken();
                entries.put(key, value(source, parser));
            }
            return Node.map(place, entries);
        }
        return Node.text(place, parser.hasToken(JsonToken.VALUE_NULL) ? "" : parser.getString());
    }
}
