package acies.app.lab;

import acies.app.server.House;
import acies.app.server.Service;
import io.javalin.config.RoutesConfig;

public final class LabService implements Service {
    public LabService(House house) {}

    @Override
    public void addTo(RoutesConfig routes) {}
}
