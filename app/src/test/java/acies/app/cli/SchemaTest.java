package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.table.game.Ruleset;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaTest {
    static Stream<String> rulesets() {
        return Library.standard().rulesets().stream().map(Ruleset::id);
    }

    private static Schema schema(String ruleset) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Run.of("schema", ruleset).out(), InputFormat.JSON);
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void thePublishedSchemaIsCurrent(String ruleset) throws IOException {
        assertThat(Files.readString(Path.of("../schemas", ruleset + ".json")))
                .as("Write it again: acies schema %1$s > schemas/%1$s.json", ruleset)
                .isEqualToNormalizingNewlines(
                        Run.of("schema", ruleset).succeeded().out());
    }

    @ParameterizedTest
    @MethodSource("rulesets")
    void everyBuiltInFileKeepsToIt(String ruleset) throws IOException {
        Schema schema = schema(ruleset);
        for (String kind : List.of("scenarios", "armies")) {
            try (Stream<Path> files = Files.list(Path.of("../rules/src/main/resources/acies/data", ruleset, kind))) {
                for (Path file : files.toList()) {
                    assertThat(schema.validate(Files.readString(file), InputFormat.YAML))
                            .as(file.toString())
                            .isEmpty();
                }
            }
        }
    }

    @Test
    void soDoesEveryExampleInTheManual() throws IOException {
        List<String> examples = Stream.of(
                        Files.readString(Path.of("../docs/files.md")).split("```"))
                .filter(block -> block.startsWith("yaml\n# "))
                .toList();
        assertThat(examples).isNotEmpty().allSatisfy(block -> {
            String text = block.substring("yaml".length());
            assertThat(schema(Yaml.parse("", text).get("ruleset").text()).validate(text, InputFormat.YAML))
                    .isEmpty();
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"bases: 4, colour: red", "bases: 0", "bases: 4, at: [1]", "bases: 4, grade: green", "elite: true"
            })
    void itRefusesWhatAciesRefuses(String rest) {
        String text = "{ruleset: spqr, title: T, mirror: true, sides: {a: {units: [{name: U, type: pike, %s}]}}}";
        assertThat(schema("spqr").validate(text.formatted("bases: 4"), InputFormat.YAML))
                .isEmpty();
        assertThat(schema("spqr").validate(text.formatted(rest), InputFormat.YAML))
                .isNotEmpty();
        assertThatThrownBy(() -> Library.standard().open(Yaml.parse("", text.formatted(rest)), null))
                .isInstanceOf(BadInput.class);
    }
}
