package acies.app.server;

import acies.app.server.play.Games;
import acies.app.server.play.Shelf;
import java.nio.file.Path;

/** What the services of one server share. */
public record House(Path data, Shelf shelf, Games games) {}
