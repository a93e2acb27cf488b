package acies.app.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;

/** A part of the product with routes of its own. */
public interface Service extends AutoCloseable {
    void addTo(RoutesConfig routes);

    /** Whether a request without the host's key may reach this service, which then checks the guest's own link. */
    default boolean admitsGuest(Context http) {
        return false;
    }

    @Override
    default void close() {}
}
