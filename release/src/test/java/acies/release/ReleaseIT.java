package acies.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import acies.record.library.Library;
import acies.table.game.Ruleset;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** The release as its users get it: unpacked far from the checkout, and started through a link. */
@Timeout(300)
class ReleaseIT {
    private static final String RELEASE = System.getProperty("release");
    private static final String JAR = RELEASE + ".jar";
    private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

    private static Path folder;
    private static String launcher;

    @BeforeAll
    static void unpack(@TempDir Path temporary) throws Exception {
        folder = temporary;
        run("tar", "xzf", RELEASE + "-" + System.getProperty("platform") + ".tar.gz", "--strip-components=1");
        launcher = Files.createSymbolicLink(folder.resolve("club night"), Path.of("bin/acies"))
                .toString();
    }

    /** The only Java that the launcher could otherwise find does not exist. */
    private static Process start(String... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", folder.resolve("no-java").toString());
        return builder.start();
    }

    private static String run(String... command) throws Exception {
        Process process = start(command);
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }

    private static String signature(String json) {
        return JsonMapper.shared().readTree(json).required("signature").asString();
    }

    @Test
    void itsOwnRuntimeFightsReportsAndPrints() throws Exception {
        String battle = run(launcher, "battle", "marathon", "--seed", "7", "--save", "game.json", "--json");
        assertThat(signature(battle))
                .isEqualTo(signature(run(java(JAVA_HOME), "-jar", JAR, "replay", "game.json", "--audit", "--json")));
        assertThat(run(launcher, "report", "game.json", "-o", "game.pdf")).isEqualTo("Wrote game.pdf.\n");
        assertThat(run(launcher, "print", "marathon")).startsWith("Wrote marathon.pdf");
        assertThat(run("env", "ACIES_OPTS=-Xlog:class+load", launcher, "list", "bots")
                        .lines())
                .filteredOn(line -> line.contains(" acies.app.cli.Commands "))
                .singleElement()
                .asString()
                .contains("shared objects file");
    }

    @Test
    void theLauncherAndTheJarServeThePage() throws Exception {
        for (List<String> program : List.of(List.of(launcher), List.of(java(JAVA_HOME), "-jar", JAR))) {
            Process server =
                    start(Stream.concat(program.stream(), Stream.of("serve", "--port=0", "--no-open", "--data=games"))
                            .toArray(String[]::new));
            try (BufferedReader said = server.inputReader(StandardCharsets.UTF_8)) {
                String first = said.readLine();
                assertThat(first).startsWith("Acies is at http://");
                URI address = URI.create(first.substring(first.indexOf("http")));
                assertThat(ask(HttpRequest.newBuilder(address))).contains("<title>Acies");
                assertThat(ask(HttpRequest.newBuilder(address.resolve("/api/games"))))
                        .isEqualTo("[]");
                assertThat(
                                ask(
                                        HttpRequest.newBuilder(address.resolve("/api/print/proof"))
                                                .header("Content-Type", "application/json")
                                                .POST(
                                                        HttpRequest.BodyPublishers.ofString(
                                                                "{\"scenario\": \"ridge\", \"sheets\": [\"briefing\"], \"paper\": \"a4\", \"seed\": 1}"))))
                        .contains("data:image/png");
            } finally {
                server.destroy();
                server.waitFor();
            }
        }
    }

    private static String ask(HttpRequest.Builder request) throws Exception {
        return HttpClient.newHttpClient()
                .send(request.build(), HttpResponse.BodyHandlers.ofString())
                .body();
    }

    @Test
    void everyJdkFightsTheSameBattles() throws Exception {
        Map<Integer, Path> jdks = new TreeMap<>(Map.of(Runtime.version().feature(), JAVA_HOME));
        for (String home : System.getenv().getOrDefault("ACIES_JDKS", "").split(File.pathSeparator, -1)) {
            Path release = Path.of(home, "release");
            if (Files.isRegularFile(release)) {
                Pattern.compile("JAVA_VERSION=\"(\\d+)")
                        .matcher(Files.readString(release))
                        .results()
                        .map(version -> Integer.parseInt(version.group(1)))
                        .filter(version -> version >= 17)
                        .forEach(version -> jdks.putIfAbsent(version, Path.of(home)));
            }
        }
        assumeTrue(jdks.size() > 1, "Name a JDK of another version in ACIES_JDKS");
        for (Ruleset ruleset : Library.standard().rulesets()) {
            String scenario = Library.standard().scenarios(ruleset.id()).get(0);
            Map<Integer, String> signatures = new TreeMap<>();
            for (Map.Entry<Integer, Path> jdk : jdks.entrySet()) {
                signatures.put(
                        jdk.getKey(),
                        signature(run(
                                java(jdk.getValue()),
                                "-XX:TieredStopAtLevel=1",
                                "-jar",
                                JAR,
                                "simulate",
                                scenario,
                                "-n",
                                "6",
                                "--seed",
                                "1",
                                "--bots",
                                "drill,random",
                                "--json")));
            }
            assertThat(Set.copyOf(signatures.values()))
                    .as("%s: %s", scenario, signatures)
                    .hasSize(1);
        }
    }

    private static String java(Path home) {
        return home.resolve("bin/java").toString();
    }

    @Test
    void theJarKeepsItsLibrariesLicences() throws IOException {
        try (JarFile jar = new JarFile(JAR)) {
            List<String> kept = jar.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
            for (String library : List.of(
                    "acies", "jackson-core", "sqlite-jdbc", "pdfbox", "openhtmltopdf-core", "jasperreports-fonts")) {
                assertThat(kept).as(library).anyMatch(name -> name.startsWith("META-INF/licences/" + library));
            }
            assertThat(kept).contains("page/licences.md");
            assertThat(jar.getInputStream(jar.getEntry("META-INF/licences/THIRD-PARTY.txt")))
                    .asString(StandardCharsets.UTF_8)
                    .contains("info.picocli:picocli", "org.locationtech.jts:jts-core");
        }
    }
}
