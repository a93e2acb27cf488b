package acies.app.server;

import acies.app.Main;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The real program, in a process of its own that works in the folder. Its standard error goes to {@link #log}. */
record Program(Path folder, List<String> wrapper) {
    Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Xmx256m",
                // A killed program cannot remove the copy of SQLite that it unpacked.
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(log().toFile())
                .start();
    }

    Process serve() throws IOException {
        return start("serve", "--port", "0", "--no-open", "--data", "data");
    }

    static String address(Process server) throws IOException {
        return server.inputReader().readLine().replace("Acies is at ", "");
    }

    Path log() {
        return folder.resolve("errors.log");
    }
}
