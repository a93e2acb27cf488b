package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One command line, run in this process. */
record Run(int status, String out, String err) {
    /** The words of the line, followed by further arguments that may hold spaces. */
    static Run of(String line, Object... more) {
        List<String> arguments = new ArrayList<>(List.of(line.split(" +")));
        Arrays.stream(more).map(Object::toString).forEach(arguments::add);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = new Commands(new PrintWriter(out), new PrintWriter(err)).run(arguments);
        return new Run(status, out.toString(), err.toString());
    }

    /** The answer of a command that must succeed, with {@code --json}. */
    static JsonNode json(String line, Object... more) {
        return of("--json " + line, more).succeeded().json();
    }

    static Path file(Path folder, String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The mapper refuses anything after the first value. */
    JsonNode json() {
        JsonNode json = JsonMapper.shared().readTree(out);
        assertThat(json.isObject()).as(out).isTrue();
        return json;
    }

    Run succeeded() {
        assertThat(err).isEmpty();
        assertThat(status).isZero();
        return this;
    }

    Run refused(String... causes) {
        assertThat(err).contains(causes).doesNotContain("Exception", "\tat ");
        assertThat(status).isEqualTo(2);
        return this;
    }
}
