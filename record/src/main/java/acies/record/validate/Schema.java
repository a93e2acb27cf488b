package acies.record.validate;

import acies.engine.data.Words;
import acies.engine.form.Field;
import acies.engine.form.Form;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.table.game.Rules;
import acies.table.ground.Soil;
import acies.table.troops.Plan;
import acies.table.troops.Temperament;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The JSON Schema of a ruleset's files: a frame that all share, with the keys and values that its forms know. */
public final class Schema {
    private static final JsonMapper JSON = JsonMapper.shared();

    private Schema() {}

    public static JsonNode of(Rulebook rulebook) {
        ObjectNode schema = (ObjectNode) JSON.readTree(Schema.class.getResourceAsStream("frame.json"));
        Rules rules = rulebook.rules();
        schema.put("title", "Acies files for " + rulebook.id());
        ObjectNode parts = schema.withObjectProperty("$defs");
        parts.putObject("ruleset").put("const", rulebook.id());
        parts.set("terrain-kind", choice(rulebook.tabletop().terrain().keySet()));
        parts.set("region", choice(rulebook.tabletop().regions().keySet()));
        parts.set("list-id", choice(Library.standard().armies(rulebook.id())));
        parts.set("plan", choice(Words.byId(Plan.class).keySet()));
        parts.set("soil", choice(Words.byId(Soil.class).keySet()));
        parts.set("temperament", choice(Words.byId(Temperament.class).keySet()));
        parts.set("traits", keys(rules.traitsForm()).put("additionalProperties", false));
        Map.of("unit", rules.unitForm(), "leader", rules.leaderForm()).entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(form -> describe(parts, form.getKey(), form.getValue()));
        return schema;
    }

    /** Each definition on a line of its own. */
    public static String text(JsonNode schema) {
        return lines(schema, "") + "\n";
    }

    private static String lines(JsonNode object, String indent) {
        return object.properties().stream()
                .map(part -> indent + "  " + JSON.writeValueAsString(part.getKey()) + ": "
                        + (part.getKey().equals("$defs")
                                ? lines(part.getValue(), "  ")
                                : part.getValue().toString()))
                .collect(Collectors.joining(",\n", "{\n", "\n" + indent + "}"));
    }

    /** An entry's keys as they are, the ones that it needs, and its keys as a list has them: one value or several. */
    private static void describe(ObjectNode parts, String name, Form<?> form) {
        parts.set(name + "-keys", keys(form));
        ArrayNode required = parts.putObject(name + "-needs").putArray("required");
        ObjectNode choices = parts.putObject(name + "-choices").putObject("properties");
        for (Field field : form.fields()) {
            if (field.required()) {
                required.add(field.key());
            }
            ObjectNode one = JSON.createObjectNode().put("$ref", "#/$defs/" + name + "-keys/properties/" + field.key());
            choices.putObject(field.key())
                    .putArray("anyOf")
                    .add(one)
                    .addObject()
                    .put("type", "array")
                    .set("items", one);
        }
    }

    private static ObjectNode keys(Form<?> form) {
        ObjectNode keys = JSON.createObjectNode().put("type", "object");
        ObjectNode properties = keys.putObject("properties");
        form.fields().forEach(field -> properties.set(field.key(), value(field).put("description", field.about())));
        return keys;
    }

    private static ObjectNode value(Field field) {
        ObjectNode value = JSON.createObjectNode();
        return switch (field.kind()) {
            case CHOICE -> choice(field.options());
            case FLAG -> value.put("type", "boolean");
            case NUMBER ->
                value.put("type", "integer").put("minimum", field.min()).put("maximum", field.max());
            case TEXT -> value.put("$ref", "#/$defs/text");
        };
    }

    private static ObjectNode choice(Collection<String> options) {
        ObjectNode choice = JSON.createObjectNode();
        options.forEach(choice.putArray("enum")::add);
        return choice;
    }
}
