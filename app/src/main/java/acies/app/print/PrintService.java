package acies.app.print;

import acies.app.server.House;
import acies.app.server.Service;
import io.javalin.config.RoutesConfig;

public final class PrintService implements Service {
    public PrintService(House house) {}

    @Override
    public void addTo(RoutesConfig routes) {}
}
