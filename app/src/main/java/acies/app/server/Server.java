package acies.app.server;

import acies.app.lab.LabService;
import acies.app.print.PrintService;
import acies.app.server.play.Games;
import acies.app.server.play.Shelf;
import acies.app.umpire.UmpireService;
import acies.app.workshop.WorkshopService;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.record.library.HouseShelf;
import acies.record.library.Library;
import acies.record.store.Store;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.http.staticfiles.Location;
import io.javalin.json.JavalinJackson3;
import io.javalin.util.JavalinBindException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A running server with its store. */
public final class Server implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final String PAGE = "/page";

    /**
     * How to run it.
     *
     * @param port 0 for any that is free
     * @param anyPort whether a free port will do when that one is taken
     * @param lan whether other machines may connect. They need the key
     */
    public record Settings(
            Path data,
            int port,
            boolean anyPort,
            boolean lan,
            @Nullable Node houseRules) {
        /** For this machine alone, on any free port. */
        public static Settings local(Path data) {
            return new Settings(data, 0, true, false, null);
        }
    }

    private final Store store;
    private final Gate gate = new Gate();
    private final List<Service> services = new ArrayList<>();
    private final Routes routes;
    private final Javalin http;

    private Server(Settings settings, Shelf shelf) {
        this.store = Store.open(settings.data());
        try {
            House house = new House(settings.data(), shelf, new Games(shelf, new HouseShelf(settings.data()), store));
            // One at a time, so that a failure closes those that have opened their files.
            Stream.<Function<House, Service>>of(
                            GameService::new,
                            PrintService::new,
                            UmpireService::new,
                            WorkshopService::new,
                            LabService::new)
                    .forEach(service -> services.add(service.apply(house)));
            this.routes = new Routes(settings.lan(), gate, services);
            this.http = listen(settings, settings.port(), routes);
        } catch (RuntimeException failure) {
            services.forEach(Service::close);
            store.close();
            throw failure;
        }
    }

    /** Wrong house rules, a data folder that cannot be used and a port in use are {@link BadInput}. */
    public static Server start(Settings settings) {
        Shelf shelf = new Shelf(Library.standard(), settings.houseRules());
        // The first page needs the catalog, whose files are read while the store and the port are opened.
        new Thread(shelf::catalog, "catalog").start();
        return new Server(settings, shelf);
    }

    private static Javalin listen(Settings settings, int port, Routes routes) {
        Javalin http = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.prefer405over404 = true;
            config.http.compressionStrategy = settings.lan() ? CompressionStrategy.GZIP : CompressionStrategy.NONE;
            config.jsonMapper(new JavalinJackson3());
            // A build with -Dweb.skip may have no page.
            if (Server.class.getResource(PAGE + "/index.html") != null) {
                config.staticFiles.add(PAGE, Location.CLASSPATH);
            }
            config.router.javaLangErrorHandler(Routes::collapse);
            config.registerPlugin(Routes.limiter());
            routes.addTo(config.routes);
        });
        try {
            return http.start(settings.lan() ? "0.0.0.0" : LOOPBACK, port);
        } catch (JavalinBindException taken) {
            if (settings.anyPort() && port != 0) {
                return listen(settings, 0, routes);
            }
            throw new BadInput("port " + port + " is in use, or not open to you; choose another with --port");
        }
    }

    public int port() {
        return http.port();
    }

    /** The page, for this machine. */
    public String address() {
        return "http://" + LOOPBACK + ":" + port() + "/";
    }

    /** The page for another machine, which knows this one by that name. Whoever has the link can use every game. */
    String link(String host) {
        return "http://" + host + ":" + port() + "/?key=" + gate.key();
    }

    @Override
    public void close() {
        routes.stop();
        http.stop();
        services.forEach(Service::close);
        store.close();
    }
}
