package acies.app.workshop;

import acies.app.server.House;
import acies.app.server.Service;
import io.javalin.config.RoutesConfig;

public final class WorkshopService implements Service {
    public WorkshopService(House house) {}

    @Override
    public void addTo(RoutesConfig routes) {}
}
