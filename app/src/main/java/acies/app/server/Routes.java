package acies.app.server;

import static acies.app.server.Requests.body;

import acies.app.wire.Link;
import acies.app.wire.Problem;
import acies.engine.data.BadInput;
import acies.record.save.Json;
import acies.record.store.StoreFailure;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import io.javalin.http.TooManyRequestsResponse;
import io.javalin.plugin.bundled.RateLimitPlugin;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What every request and answer passes through. */
final class Routes {
    private static final Logger LOG = LoggerFactory.getLogger(Routes.class);
    private static final String COUNTED = "counted";
    private static final String FAULT =
            "A fault in Acies stopped that, and the game is as it was. The details are in the window where Acies runs.";
    /** A drag asks for 60 previews a second at most. */
    private static final int GUEST_REQUESTS_A_MINUTE = 6000;

    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
                    "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'self'",
            "X-Content-Type-Options", "nosniff",
            "Cross-Origin-Resource-Policy", "same-origin",
            "Referrer-Policy", "same-origin",
            "Cache-Control", "no-store");

    /** The page itself holds nothing private, and a guest's link needs it. */
    private static final Pattern OPEN = Pattern.compile("/|/icon\\.svg|/assets/[\\w-][\\w.-]*|/api/links");

    private final boolean lan;
    private final Gate gate;
    private volatile boolean stopped;
    private final List<Service> services;

    Routes(boolean lan, Gate gate, List<Service> services) {
        this.lan = lan;
        this.gate = gate;
        this.services = services;
    }

    void addTo(RoutesConfig routes) {
        routes.before(this::admit);
        routes.post(
                "/api/links",
                http -> http.json(Links.to(
                        body(http, Link.Fragment.class).hash(),
                        String.valueOf(http.host()),
                        http.req().getLocalPort(),
                        lan)));
        services.forEach(service -> service.addTo(routes));
        routes.exception(HttpResponseException.class, this::fail);
        routes.exception(Exception.class, this::fail);
    }

    private void admit(Context http) throws IOException {
        HEADERS.forEach(http::header);
        // Cookies are not kept apart by port, so each server has a name of its own.
        String cookie = "acies-key-" + http.req().getLocalPort();
        String linked = http.queryParam("key");
        if (http.path().equals("/") && gate.isKey(linked)) {
            http.cookie(new Cookie(cookie, gate.key(), "/", -1, false, true, null, SameSite.LAX));
            http.redirect("/");
            http.skipRemainingHandlers();
            return;
        }
        if (Gate.isForeign(http.header(Header.HOST), http.header(Header.ORIGIN))) {
            throw new ForbiddenResponse("Another web site may not use this server.");
        }
        boolean host = gate.isHost(
                InetAddress.getByName(http.req().getRemoteAddr()), http.header(Header.HOST), http.cookie(cookie));
        http.attribute(Requests.HOST, host);
        if (!host) {
            limit(http, GUEST_REQUESTS_A_MINUTE, "guest");
        }
        if (!host
                && !OPEN.matcher(http.path()).matches()
                && services.stream().noneMatch(service -> service.admitsGuest(http))) {
            throw new ForbiddenResponse("Only the host may do that. Open the whole link that you were given.");
        }
    }

    /** Counts each machine's requests by their kind, and not by a header that it could make up. */
    static RateLimitPlugin limiter() {
        return new RateLimitPlugin(config -> {
            config.setKeyFunction(http -> http.req().getRemoteAddr() + " " + http.<String>attribute(COUNTED));
            config.setExceptionFunction((most, unit) ->
                    new TooManyRequestsResponse("Too many requests: the limit is " + most + " a minute."));
        });
    }

    static void limit(Context http, int perMinute, String kind) {
        http.attribute(COUNTED, kind);
        http.with(RateLimitPlugin.class).requestPerTimeUnit(perMinute, TimeUnit.MINUTES);
    }

    /** Answers that were waiting for news can no longer be written, which is no fault. */
    void stop() {
        stopped = true;
    }

    private void fail(Exception failure, Context http) {
        if (stopped) {
            return;
        }
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof HttpResponseException refusal) {
            http.status(refusal.getStatus());
        } else if (failure instanceof BadInput) {
            http.status(HttpStatus.BAD_REQUEST);
        } else if (failure instanceof StoreFailure) {
            http.status(HttpStatus.INSUFFICIENT_STORAGE);
            message = "Nothing was changed, because the data folder cannot be used: " + message + ".";
        } else {
            // The cause may tell of the real battle, so it goes to the console and not to the seat.
            // The route is named and not the path, which may hold a link.
            LOG.error("A fault in {} {}", http.method(), http.endpoint().path, failure);
            http.status(HttpStatus.INTERNAL_SERVER_ERROR);
            message = FAULT;
        }
        http.json(new Problem(message));
    }

    /** An error, such as running out of memory, passes by the handlers of exceptions. */
    static void collapse(HttpServletResponse response, Error error) {
        LOG.error("A fault in a request", error);
        response.setStatus(HttpStatus.INTERNAL_SERVER_ERROR.getCode());
        response.setContentType(ContentType.JSON);
        try {
            response.getOutputStream().write(Json.write(new Problem(FAULT)));
        } catch (IOException gone) {
            LOG.debug("Nobody was left to tell", gone);
        }
    }
}
