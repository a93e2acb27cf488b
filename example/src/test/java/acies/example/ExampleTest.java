package acies.example;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ExampleTest {
    @Test
    void runsOnTheLibraryModulesAlone() {
        PrintStream console = System.out;
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        System.setOut(new PrintStream(said, true, StandardCharsets.UTF_8));
        try {
            Example.main(new String[0]);
        } finally {
            System.setOut(console);
        }
        // The charger is 2 up, so it routs the legionaries on a lead of 4 or 5 on the dice: 3 ways in 36.
        assertThat(said.toString(StandardCharsets.UTF_8))
                .contains("b-routs 1/12")
                .containsPattern("won \\d+ of 100");
    }

    @Test
    void isTheOneInTheManual() throws IOException {
        String source = Files.readString(Path.of("src/main/java/acies/example/Example.java"));
        assertThat(Files.readString(Path.of("../docs/install.md")))
                .contains(source.substring(source.indexOf("public final class")));
    }
}
