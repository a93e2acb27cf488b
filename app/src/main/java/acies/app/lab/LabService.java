package acies.app.lab;

import acies.app.lab.wire.ShelvedRules;
import acies.app.server.House;
import acies.app.server.Service;
import acies.record.library.HouseShelf;
import io.javalin.config.RoutesConfig;

public final class LabService implements Service {
    private final HouseShelf shelf;

    public LabService(House house) {
        this.shelf = new HouseShelf(house.data());
    }

    @Override
    public void addTo(RoutesConfig routes) {
        routes.get(
                "/api/lab/house-rules",
                http -> http.json(shelf.list(String.valueOf(http.queryParam("ruleset"))).stream()
                        .map(entry -> new ShelvedRules(entry.name(), entry.title()))
                        .toList()));
    }
}
