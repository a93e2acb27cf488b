package acies.app.lab;

import static acies.app.server.Requests.body;

import acies.app.lab.chart.Plots;
import acies.app.lab.wire.StudyEntry;
import acies.app.lab.wire.StudyView;
import acies.app.server.play.Games;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.lab.study.Ledger;
import acies.lab.study.Study;
import acies.lab.study.StudyFile;
import acies.lab.study.Trial;
import acies.lab.study.TrialSheet;
import acies.record.file.Yaml;
import acies.record.journal.Game;
import acies.record.journal.Journal;
import acies.record.library.HouseShelf;
import acies.record.library.Library;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Starting, watching and reading studies over HTTP. */
record StudyRoutes(Studies studies, HouseShelf shelf, Games games) {
    private static final String ALL = "/api/lab/studies";
    private static final String ONE = ALL + "/{id}";
    private static final int PAGE = 12;

    void addTo(RoutesConfig routes) {
        routes.get(ALL, http -> http.json(studies.list()));
        routes.post(ALL, http -> http.json(studies.start(read(body(http, StudyEntry.NewStudy.class)))));
        routes.get(ONE, http -> http.json(progress(inquiry(http))));
        routes.delete(ONE, http -> {
            studies.delete(http.pathParam("id"));
            http.status(HttpStatus.NO_CONTENT);
        });
        routes.post(ONE + "/stop", http -> {
            inquiry(http).stop();
            http.json(inquiry(http).entry());
        });
        routes.post(ONE + "/resume", http -> http.json(studies.resume(http.pathParam("id"))));
        routes.get(ONE + "/battles", http -> http.json(battles(inquiry(http), http)));
        routes.post(ONE + "/battles/{number}", http -> http.json(replay(inquiry(http), http)));
        routes.get(ONE + "/battles.csv", http -> {
            Inquiry inquiry = inquiry(http);
            Writer out = new OutputStreamWriter(
                    download(http, "battles.csv", "text/csv").outputStream(), StandardCharsets.UTF_8);
            TrialSheet.write(inquiry.study(), inquiry.file(), out);
        });
        routes.get(ONE + "/report.html", http -> {
            String report = StudyReport.of(inquiry(http).findings());
            download(http, "report.html", "text/html").result(report);
        });
        routes.get(ONE + "/study.yaml", http -> {
            String text = inquiry(http).study().text();
            download(http, "study.yaml", "application/yaml").result(text);
        });
    }

    /** The server opens no file that a request names: rules come from its shelf. */
    private Study read(StudyEntry.NewStudy wanted) {
        Node study = Yaml.parse("the study", wanted.text());
        boolean own = study.get("scenario", "").plain().equals("(own)");
        return new Study(StudyFile.withRules(
                own ? study.with("scenario", Yaml.parse("your scenario", wanted.own())) : study,
                name -> name.text().equals("(draft)")
                        ? Yaml.parse("the house rules", wanted.draft())
                        : shelf.open(name.text().replaceFirst("\\.yaml$", ""))));
    }

    private Inquiry inquiry(Context http) {
        return studies.get(http.pathParam("id"));
    }

    private static Context download(Context http, String name, String type) {
        return http.contentType(type + "; charset=utf-8")
                .header(Header.CONTENT_DISPOSITION, "attachment; filename=" + name);
    }

    private static StudyEntry.Progress progress(Inquiry inquiry) {
        // The state comes first, so that one that says the study is over never goes with older figures.
        StudyEntry entry = inquiry.entry();
        StudyView view = Views.of(inquiry.findings());
        return new StudyEntry.Progress(
                entry,
                view,
                Plots.of(view, inquiry.study().key()),
                Digest.table(view).stream().map(StudyEntry.Cells::new).toList(),
                Digest.method(view));
    }

    private static StudyEntry.Battles battles(Inquiry inquiry, Context http) {
        Study study = inquiry.study();
        int row = given("row", http.queryParam("row"), "-1")
                .integer(-1, study.rows().size() - 1);
        int from = given("from", http.queryParam("from"), "0").integer(0, Study.MOST_BATTLES);
        Node end = given("end", http.queryParam("end"), "");
        Trial.End wanted = end.isBlank() ? null : end.choice(Trial.End.class);
        int count = inquiry.findings().count(row, wanted);
        List<Trial> page = Ledger.find(
                inquiry.file(),
                1,
                trial -> (row < 0 || study.rowOf(trial.number()) == row) && (wanted == null || trial.end() == wanted),
                from,
                Math.max(0, Math.min(PAGE, count - from)));
        return new StudyEntry.Battles(
                count, page.stream().map(trial -> Views.fought(study, trial)).toList());
    }

    private StudyEntry.Opened replay(Inquiry inquiry, Context http) {
        int number = given("battle", http.pathParam("number"), "")
                .integer(1, inquiry.findings().fought());
        List<Trial> recorded = Ledger.find(inquiry.file(), number, trial -> true, 0, 1);
        Journal journal = inquiry.study().replay(number);
        String signature = HexFormat.of()
                .toHexDigits(Game.resume(Library.standard(), journal).battle().signature());
        if (recorded.stream()
                .noneMatch(trial -> trial.failed() || trial.signature().equals(signature))) {
            throw new BadInput("Another version of Acies fought that battle, and it would now go otherwise.");
        }
        return new StudyEntry.Opened(games.adopt(journal));
    }

    private static Node given(String name, @Nullable String value, String otherwise) {
        return Node.text(new Place(name, 0), Objects.requireNonNullElse(value, otherwise));
    }
}
