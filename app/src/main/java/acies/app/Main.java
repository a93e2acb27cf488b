package acies.app;

import acies.app.cli.Commands;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;

public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        // No library's thread may outlive the command.
        System.exit(new Commands(out, err).run(List.of(arguments)));
    }
}
