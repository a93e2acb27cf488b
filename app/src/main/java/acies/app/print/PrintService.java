package acies.app.print;

import acies.app.print.paper.Paper;
import acies.app.print.paper.Thumbnails;
import acies.app.print.report.BattleReport;
import acies.app.print.sheet.SheetKind;
import acies.app.print.sheet.Subject;
import acies.app.print.wire.PrintOrder;
import acies.app.print.wire.Proof;
import acies.app.server.House;
import acies.app.server.Requests;
import acies.app.server.Service;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.record.file.Yaml;
import acies.record.journal.Journal;
import acies.record.library.HouseShelf;
import acies.record.library.Library;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Battle reports and printed sheets. */
public final class PrintService implements Service {
    /** A report has its styles inside it, and needs nothing else. */
    private static final String REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

    private static final Object PRESS = new Object();

    private final House house;
    private final HouseShelf houseShelf;

    public PrintService(House house) {
        this.house = house;
        this.houseShelf = new HouseShelf(house.data());
    }

    @Override
    public void addTo(RoutesConfig routes) {
        routes.get(
                "/api/games/{id}/report.html",
                inTurn(http -> http.header(Header.CONTENT_SECURITY_POLICY, REPORT_POLICY)
                        .contentType("text/html; charset=utf-8")
                        .result(report(journal(http)).html(paper(http)).getBytes(StandardCharsets.UTF_8))));
        routes.get("/api/games/{id}/report.pdf", inTurn(http -> {
            Journal journal = journal(http);
            send(http, journal.heading().title() + " report", report(journal).pdf(paper(http)));
        }));
        routes.post("/api/print/sheets", inTurn(http -> {
            PrintOrder order = Requests.body(http, PrintOrder.class);
            Subject subject = subject(order);
            send(http, subject.name(), pdf(order, subject));
        }));
        routes.post("/api/print/proof", inTurn(http -> {
            PrintOrder order = Requests.body(http, PrintOrder.class);
            Subject subject = subject(order);
            Thumbnails pages = Thumbnails.of(pdf(order, subject));
            List<String> offered =
                    SheetKind.chosen(List.of(), subject).stream().map(Words::id).toList();
            http.json(new Proof(subject.name(), offered, subject.seed() != null, pages.pages(), pages.images()));
        }));
    }

    /** One document at a time, so that printing never takes more than one core from the tables. */
    public static Handler inTurn(Handler work) {
        return http -> {
            synchronized (PRESS) {
                work.handle(http);
            }
        };
    }

    private Journal journal(Context http) {
        return house.games().journal(http.pathParam("id"));
    }

    private BattleReport report(Journal journal) {
        return new BattleReport(house.shelf().library(), journal);
    }

    private static Paper paper(Context http) {
        return Paper.named(Objects.requireNonNullElse(http.queryParam("paper"), Words.id(Paper.A4)));
    }

    private static byte[] pdf(PrintOrder order, Subject subject) {
        return SheetKind.pdf(subject, SheetKind.chosen(order.sheets(), subject), Paper.named(order.paper()));
    }

    private Subject subject(PrintOrder order) {
        Library library = house.shelf().library();
        String text = order.source();
        String scenario = order.scenario();
        String ruleset = order.ruleset();
        String army = order.army();
        Node source;
        if (text != null) {
            source = Yaml.parse("", text);
        } else if (scenario != null) {
            source = library.scenario(scenario);
        } else if (ruleset != null) {
            source = army == null ? Node.of(Place.NOWHERE, Map.of("ruleset", ruleset)) : library.army(ruleset, army);
        } else {
            throw new BadInput("Give a source, a scenario or a ruleset.");
        }
        return Subject.file(
                library, source, houseRules(order, library.rulebookOf(source).id()), order.seed());
    }

    private @Nullable Node houseRules(PrintOrder order, String ruleset) {
        String text = order.rules();
        Node chosen = text == null ? houseShelf.find(order.houseRules()) : Yaml.parse("house rules", text);
        return chosen == null ? house.shelf().houseRules(ruleset) : chosen;
    }

    /** Answers with the sheets that players keep by them in a battle that is already staged. */
    public static void sendTableSheets(Context http, Subject subject) {
        send(
                http,
                subject.name(),
                SheetKind.pdf(subject, List.of(SheetKind.ROSTER, SheetKind.LABELS, SheetKind.REFERENCE), paper(http)));
    }

    private static void send(Context http, String name, byte[] pdf) {
        String file = URLEncoder.encode(name.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-"), StandardCharsets.UTF_8);
        http.header(Header.CONTENT_DISPOSITION, "attachment; filename*=UTF-8''" + file + ".pdf")
                .contentType("application/pdf")
                .result(pdf);
    }
}
