package acies.app.cli;

import acies.record.validate.Schema;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        description = "Print the JSON Schema of a ruleset's scenarios, armies, army lists and collections.",
        footer = {"  acies schema hoplite"})
final class SchemaCommand extends Query.UnderRules {
    @Parameters(paramLabel = "RULESET", description = "See 'acies list rulesets'.")
    private String ruleset = "";

    @Override
    Answer answer() {
        JsonNode schema = Schema.of(rulebook(ruleset));
        return new Answer(schema, Schema.text(schema));
    }
}
