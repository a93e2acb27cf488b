package acies.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import acies.app.print.wire.PrintOrder;
import acies.app.wire.View;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintRoutesTest {
    private static PrintOrder text(String source, String rules) {
        return new PrintOrder(null, null, null, source, null, rules, List.of("roster"), "a4", 1);
    }

    @Test
    void aGameThatHasHardlyBegunHasAReport(@TempDir Path data) {
        try (Client client = new Client(data)) {
            Client.scenarios().forEach(scenario -> {
                View view = client.start(scenario, "human", "human");
                HttpResponse<String> page = client.send("GET", "games/" + view.id() + "/report.html", "");
                assertThat(page.body()).contains("The battle is not over", "Orders of battle");
                assertThat(page.headers().allValues("Content-Security-Policy"))
                        .singleElement()
                        .asString()
                        .startsWith("default-src 'none'");
                assertThat(client.send("GET", "games/" + view.id() + "/report.pdf", "")
                                .body())
                        .startsWith("%PDF");
            });
            client.refuses("GET", "games/none/report.pdf", "", 404, "no game");
        }
    }

    @Test
    void anArmysNameIsSafeInAHeader(@TempDir Path data) {
        String army = "{ruleset: spqr, name: \"Ἄρης\\r\\nX: \\\"y\\\"\", units: [{name: U, type: pike, bases: 2}]}";
        try (Client client = new Client(data)) {
            HttpResponse<String> pdf = client.send("POST", "print/sheets", text(army, null));
            assertThat(pdf.body()).startsWith("%PDF");
            assertThat(pdf.headers().firstValue("Content-Disposition"))
                    .contains("attachment; filename*=UTF-8''%E1%BC%8C%CF%81%CE%B7%CF%82-X-y-.pdf");
            client.refuses("POST", "print/sheets", text(army, "{ruleset: hosts}"), 400, "not 'spqr'");
            client.refuses("POST", "print/proof", text(army.replace("pike", "pyke"), null), 400, "did you mean 'pike'");
            client.refuses("POST", "print/proof", text(null, null), 400, "Give a source");
        }
    }
}
