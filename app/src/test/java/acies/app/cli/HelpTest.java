package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "list",
                "resolve",
                "odds",
                "battle",
                "replay",
                "simulate",
                "muster",
                "validate",
                "rules",
                "amend",
                "heatmap",
                "match"
            })
    void everyExampleInTheHelpRuns(String command) {
        run(Run.of((command + " --help").strip()).succeeded().out(), "  acies ");
    }

    /** The files that a page shows are written first, under the name in their first line. */
    @ParameterizedTest
    @ValueSource(strings = {"commands.md", "files.md", "house-rules.md", "lab.md"})
    void everyExampleInTheManualRuns(String page) throws IOException {
        String text = Files.readString(Path.of("../docs", page));
        for (String block : text.split("```", -1)) {
            if (block.matches("(?s)(yaml|csv)\n# \\S+\n.*")) {
                String name = block.lines().toList().get(1).substring(2);
                Run.of("validate", Run.file(folder, name, block.substring(block.indexOf('#'))))
                        .succeeded();
            }
        }
        run(text, "$ acies ");
    }

    private void run(String text, String prompt) {
        List<String> examples = text.lines()
                .filter(line -> line.startsWith(prompt))
                .map(line -> line.substring(prompt.length()))
                .toList();
        assertThat(examples).isNotEmpty();
        for (String example : examples) {
            String[] words = example.split(" +", -1);
            Object[] rest = Stream.of(words)
                    .skip(1)
                    .map(word -> word.matches("[\\w-]+\\.(csv|html|json|yaml)") ? folder.resolve(word) : word)
                    .toArray();
            assertThat(Run.of(words[0], rest).succeeded().out()).as(example).isNotBlank();
        }
    }

    @Test
    void theHelpNamesEveryCommand() {
        assertThat(Run.of("help").succeeded().out())
                .contains("serve", "list", "resolve", "odds", "battle", "replay", "simulate", "muster", "validate");
        assertThat(Run.of("--version").succeeded().out()).startsWith("Acies ");
    }

    @Test
    void optionsAloneAreTheServers() {
        Run.of("--prot 80").refused("did you mean '--port'", "acies serve --help");
    }
}
