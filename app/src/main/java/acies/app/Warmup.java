package acies.app;

import acies.app.cli.Commands;
import acies.app.server.Server;
import acies.record.library.Library;
import acies.table.game.Ruleset;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs the usual commands once, so that the launcher can archive the classes that they load. */
public final class Warmup {
    private Warmup() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("acies");
        try {
            rehearse(folder);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private static void rehearse(Path folder) throws IOException {
        Library library = Library.standard();
        String save = folder.resolve("game.json").toString();
        String army = folder.resolve("army.csv").toString();
        String pdf = folder.resolve("sheet.pdf").toString();
        String scenario = "";
        run("--help");
        for (Ruleset ruleset : library.rulesets()) {
            String id = ruleset.id();
            scenario = library.scenarios(id).get(0);
            run("list", "procedures", id);
            run("rules", id);
            run("muster", id, library.armies(id).get(0), "--save", army);
            run("muster", id, army, "--json");
            run("battle", scenario, "--seed", "1", "--save", save);
        }
        run("list", "scenarios", "--json");
        run("validate", save);
        run("replay", save, "--audit", "--json");
        run("simulate", scenario, "-n", "2", "--json");
        run("report", save, "-o", pdf);
        run("print", scenario, "-o", pdf);
        run("serve", "--help");
        try (Server server = Server.start(Server.Settings.local(folder))) {
            for (String path : List.of("", "api/catalog", "api/games", "api/scenarios/" + scenario)) {
                try (InputStream answer = URI.create(server.address() + path)
                        .toURL()
                        .openConnection(Proxy.NO_PROXY)
                        .getInputStream()) {
                    answer.readAllBytes();
                }
            }
        }
    }

    private static void run(String... line) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        new Commands(nowhere, nowhere).run(List.of(line));
    }
}
