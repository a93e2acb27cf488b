package acies.app.server;

import acies.engine.data.BadInput;
import acies.record.file.Yaml;
import acies.record.store.Store;
import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs the server until the program is stopped. */
@Command(
        name = "serve",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        description = "Start the server and open the page.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  acies serve",
            "  acies serve --port 9000 --data club-games --no-open",
            "  acies serve --lan --rules house.yaml"
        })
public final class ServeCommand implements Callable<Integer> {
    private static final int USUAL_PORT = 8490;
    private static final int LAST_PORT = 65_535;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "Listen on this port. Without it: " + USUAL_PORT + ", or a free one if that is taken.")
    private @Nullable Integer port;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Keep games in this folder. Without it: .acies in your home folder.")
    private Path data = Store.usualFolder();

    @Option(names = "--lan", description = "Let in other machines that have the printed link.")
    private boolean lan;

    @Option(names = "--no-open", description = "Do not open a browser.")
    private boolean noOpen;

    @Option(
            names = "--rules",
            paramLabel = "FILE",
            description = "Apply these house rules to new games of their ruleset.")
    private @Nullable Path rules;

    @Override
    public Integer call() throws InterruptedException {
        if (port != null && (port < 0 || port > LAST_PORT)) {
            throw new BadInput("--port must be from 0 to " + LAST_PORT + ", not " + port);
        }
        Server server = Server.start(new Server.Settings(
                data,
                Objects.requireNonNullElse(port, USUAL_PORT),
                port == null,
                lan,
                rules == null ? null : Yaml.read(rules)));
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        PrintWriter out = spec.commandLine().getOut();
        out.println("Acies is at " + server.address());
        if (lan) {
            List<String> hosts = Links.ownAddresses();
            out.println(
                    hosts.isEmpty()
                            ? "This machine is on no network."
                            : "On other machines, open this link. Anyone who has it can play and delete your games.");
            hosts.forEach(host -> out.println("  " + server.link(host)));
            hosts.stream().findFirst().ifPresent(host -> out.print(Links.forTerminal(server.link(host))));
        }
        out.println("Games are kept in " + data.toAbsolutePath() + ". Press Ctrl+C to stop.");
        out.flush();
        if (!noOpen) {
            try {
                Desktop.getDesktop().browse(URI.create(server.address()));
            } catch (IOException | UnsupportedOperationException | LinkageError | AWTError noBrowser) {
                out.println("Open that address in your browser.");
            }
        }
        Thread.currentThread().join();
        return 0;
    }
}
