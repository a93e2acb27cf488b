package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.wire.Remark;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GateTest {
    @TempDir
    Path data;

    @Test
    void anotherMachineNeedsTheKeyWhateverHostItNames() throws IOException {
        Gate gate = new Gate();
        // Only a value for the gate to judge: nothing connects to it.
        InetAddress other = InetAddress.getByAddress(new byte[] {(byte) 192, 0, 2, 7});
        assertThat(gate.isHost(other, "club:8490", null)).isFalse();
        assertThat(gate.isHost(other, "localhost:8490", "")).isFalse();
        assertThat(gate.isHost(other, "club:8490", new Gate().key())).isFalse();
        assertThat(gate.isHost(other, "club:8490", gate.key())).isTrue();
        assertThat(Gate.isForeign("club:8490", "http://club:8490")).isFalse();
        assertThat(Gate.isForeign("club:8490", "http://club:80")).isTrue();
    }

    @Test
    void onlyItsOwnPageIsServed() throws IOException {
        try (Server server = Server.start(Server.Settings.local(data))) {
            String host = "Host: localhost:" + server.port();
            assertThat(ask(server, "GET /api/games", host))
                    .startsWith("HTTP/1.1 200")
                    .contains("Content-Security-Policy: default-src 'self'");
            assertThat(ask(server, "GET /api/games", host, "Origin: http://localhost:" + server.port()))
                    .startsWith("HTTP/1.1 200");
            assertThat(ask(server, "GET /api/games", "Host: localhost.example")).startsWith("HTTP/1.1 403");
            assertThat(ask(server, "GET /api/catalog", "Host: site.example")).startsWith("HTTP/1.1 403");
            assertThat(ask(server, "DELETE /api/games/1", host, "Origin: http://site.example"))
                    .startsWith("HTTP/1.1 403");
            assertThat(ask(server, "POST /api/games", host, "Origin: null")).startsWith("HTTP/1.1 403");
            assertThat(ask(server, "POST /api/games", host, "Content-Type: text/plain; application/json"))
                    .startsWith("HTTP/1.1 415");
        }
    }

    @Test
    void theLinkLeavesItsKeyInACookie() throws IOException {
        try (Server server = Server.start(Server.Settings.local(data))) {
            String link = server.link("club");
            String welcome = ask(server, "GET " + link.substring(link.indexOf("/?")), "Host: club");
            assertThat(welcome).startsWith("HTTP/1.1 302").contains("HttpOnly", "SameSite=Lax");
            String cookie = welcome.replaceFirst("(?s).*Set-Cookie: ([^;]+);.*", "$1");
            assertThat(ask(server, "GET /api/games", "Host: club", "Cookie: " + cookie))
                    .startsWith("HTTP/1.1 200");
            assertThat(ask(server, "GET /?key=guess", "Host: club")).doesNotContain("Set-Cookie");
        }
    }

    @Test
    void aGuestReachesHisOwnGameAndNothingElse() throws IOException {
        try (Server server = Server.start(Server.Settings.local(data))) {
            Friends game = Friends.start(new Client(server.address(), () -> {}), "marathon");
            String guest = "/api/games/" + game.guest();
            assertThat(ask(server, "GET " + guest, "Host: club")).startsWith("HTTP/1.1 200");
            assertThat(ask(server, "GET " + guest, "Host: club", "Origin: http://site.example"))
                    .startsWith("HTTP/1.1 403");
            assertThat(List.of(
                            "GET /api/games",
                            "POST /api/games",
                            "POST /api/saves",
                            "GET /api/catalog",
                            "GET /api/games/" + game.host(),
                            "GET /api/games/" + game.host() + "/report.html",
                            "GET /api/games/" + game.host() + "-/save",
                            "GET " + guest + "/../" + game.host(),
                            "GET /api/lab/studies",
                            "POST /api/lab/studies"))
                    .allSatisfy(request -> assertThat(ask(server, request, "Host: club"))
                            .as(request)
                            .startsWith("HTTP/1.1 403"));
        }
    }

    @Test
    void aGuestsBodyAndChatAreLimited() throws IOException {
        try (Server server = Server.start(Server.Settings.local(data))) {
            Client client = new Client(server.address(), () -> {});
            String chat = "games/" + Friends.start(client, "marathon").guest() + "/chat";
            int length = (1 << 20) + 1;
            assertThat(ask(
                            server,
                            "POST /api/" + chat,
                            "Host: club",
                            "Content-Type: application/json",
                            "Connection: close",
                            "Content-Length: " + length,
                            "",
                            " ".repeat(length - 23)))
                    .startsWith("HTTP/1.1 413");
            client.refuses("POST", chat, "{\"name\":" + "[".repeat(100_000), 400, "");
            // The count starts again each minute, so the limit is met within two counts.
            assertThat(IntStream.rangeClosed(0, 120)
                            .map(i -> client.send("POST", chat, new Remark.Message("", "hello"))
                                    .statusCode())
                            .boxed())
                    .containsOnly(200, 429);
        }
    }

    @Test
    void noLinkIsLoggedAndABrokenRequestIsNoFault() throws IOException, InterruptedException {
        Program program = new Program(data, List.of());
        Process server = program.serve();
        String link;
        try {
            String address = Program.address(server);
            link = Friends.start(new Client(address, () -> {}), "marathon").guest();
            for (String rest : List.of(
                    "/%zz HTTP/1.1\r\nHost: club",
                    "/" + "x".repeat(9000) + " HTTP/1.1\r\nHost: club",
                    "/chat HTTP/1.1\r\nHost: club\r\nHost: other",
                    "/chat HTTP/1.1\r\nHost: club\r\nContent-Type: application/json\r\nContent-Length: 500")) {
                try (Socket socket = new Socket(
                        InetAddress.getLoopbackAddress(), URI.create(address).getPort())) {
                    socket.getOutputStream()
                            .write(("POST /api/games/" + link + rest + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
                    socket.shutdownOutput();
                    assertThat(socket.getInputStream().readNBytes(10))
                            .asString()
                            .isEqualTo("HTTP/1.1 4");
                }
            }
        } finally {
            server.toHandle().destroy();
            server.waitFor();
        }
        String token = link.substring(link.indexOf('-') + 1);
        assertThat(program.log()).content().doesNotContain(token, "ERROR");
        assertThat(server.inputReader().lines()).noneMatch(line -> line.contains(token));
    }

    /** Over a bare socket, since the JDK's client will not set Host. */
    private static String ask(Server server, String request, String... headers) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            String text = request + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
