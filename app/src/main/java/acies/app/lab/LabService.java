package acies.app.lab;

import static acies.app.server.Requests.body;

import acies.app.lab.wire.Asking;
import acies.app.lab.wire.Draft;
import acies.app.lab.wire.ShelvedRules;
import acies.app.server.House;
import acies.app.server.Service;
import acies.lab.house.Amendment;
import acies.record.file.Yaml;
import acies.record.library.HouseShelf;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpStatus;

/** The rules lab: house rules with their odds, and studies. */
public final class LabService implements Service {
    private static final String RULES = "/api/lab/house-rules";

    private final HouseShelf shelf;
    private final Studies studies;
    private final StudyRoutes studyRoutes;

    public LabService(House house) {
        this.shelf = new HouseShelf(house.data());
        this.studies = new Studies(house.data());
        this.studyRoutes = new StudyRoutes(studies, shelf, house.games());
    }

    @Override
    public void addTo(RoutesConfig routes) {
        routes.get(
                RULES,
                http -> http.json(shelf.list(String.valueOf(http.queryParam("ruleset"))).stream()
                        .map(entry -> new ShelvedRules(entry.name(), entry.title()))
                        .toList()));
        routes.post(RULES, http -> http.json(save(body(http, Draft.Saving.class))));
        routes.get(RULES + "/{name}", http -> {
            String name = http.pathParam("name");
            http.json(new Draft.Saving(name, shelf.text(name)));
        });
        routes.delete(RULES + "/{name}", http -> {
            shelf.remove(http.pathParam("name"));
            http.status(HttpStatus.NO_CONTENT);
        });
        routes.post("/api/lab/draft", http -> http.json(Outline.of(edited(body(http, Draft.DraftRequest.class)))));
        routes.post("/api/lab/situation", http -> http.json(Prospects.suggest(body(http, Asking.Interest.class))));
        routes.post("/api/lab/odds", http -> http.json(Prospects.shift(body(http, Asking.class))));
        routes.post("/api/lab/heat-map", http -> http.json(Prospects.heats(body(http, Asking.class))));
        studyRoutes.addTo(routes);
    }

    private static Amendment edited(Draft.DraftRequest request) {
        Amendment rules = Amendment.read(request.text());
        Draft.Edit edit = request.edit();
        if (edit == null) {
            return rules;
        }
        return rules.with(edit.path(), edit.value() == null ? null : Yaml.parse("the new value", edit.value()));
    }

    private ShelvedRules save(Draft.Saving saving) {
        String title =
                Amendment.read(saving.text()).file().get("title", "House rules").text();
        String name = saving.name();
        if (name == null) {
            return new ShelvedRules(shelf.add(title, saving.text()), title);
        }
        shelf.replace(name, saving.text());
        return new ShelvedRules(name, title);
    }

    @Override
    public void close() {
        studies.close();
    }
}
