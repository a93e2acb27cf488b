package acies.app.umpire;

import acies.app.server.House;
import acies.app.server.Service;
import io.javalin.config.RoutesConfig;

public final class UmpireService implements Service {
    public UmpireService(House house) {}

    @Override
    public void addTo(RoutesConfig routes) {}
}
