package acies.app.umpire;

import acies.app.server.play.Shelf;
import acies.app.umpire.wire.MatchView;
import acies.app.umpire.wire.Measure;
import acies.app.umpire.wire.NewMatch;
import acies.app.umpire.wire.SavedMatch;
import acies.engine.data.Node;
import acies.engine.dice.Dice;
import acies.engine.state.Side;
import acies.record.library.Staging;
import acies.table.umpire.Ruler;
import io.javalin.http.NotFoundResponse;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All the server's umpired games. Each is on disk, so memory that is needed elsewhere may be taken from it. */
final class Matches implements AutoCloseable {
    private static final SecureRandom RANDOM = new SecureRandom();
    static final Dice DICE = sides -> 1 + RANDOM.nextInt(sides);
    private static final int TOKEN_BYTES = 12;

    private final Shelf shelf;
    private final Archive archive;
    private final Map<String, SoftReference<Match>> open = new HashMap<>();

    Matches(Shelf shelf, Path data) {
        this.shelf = shelf;
        this.archive = new Archive(data);
    }

    List<SavedMatch> list() {
        return archive.list();
    }

    MatchView start(NewMatch wanted, @Nullable Node houseRules) {
        Charter charter =
                Charter.of(wanted, shelf, houseRules, wanted.seed() == null ? RANDOM.nextLong() : wanted.seed());
        Staging staging = charter.stage(shelf.library());
        Measure measure = wanted.measure();
        Ruler ruler =
                measure == null ? Ruler.usual(staging.scenario().scale()) : new Ruler(measure.size(), measure.unit());
        String id = token();
        List<Archive.Seat> seats = new ArrayList<>(List.of(new Archive.Seat(token(), id, Archive.UMPIRE)));
        Side.BOTH.stream()
                .filter(side -> charter.solo() == null || charter.solo().side() != side)
                .forEach(side -> seats.add(new Archive.Seat(token(), id, side.id())));
        Archive.Kept game = new Archive.Kept(
                charter, ruler, 1, Annals.begun(staging, charter.solo(), ruler).accounts(), seats);
        Match match = new Match(id, archive, game, staging, DICE);
        archive.create(id, staging.scenario().story().title(), match.standing(), game);
        synchronized (open) {
            open.putIfAbsent(id, new SoftReference<>(match));
        }
        return match.view(seats.get(0));
    }

    private static String token() {
        byte[] bytes = new byte[TOKEN_BYTES];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    boolean isSeat(String token) {
        return archive.seat(token) != null;
    }

    Archive.Seat seat(String token) {
        Archive.Seat seat = archive.seat(token);
        if (seat == null) {
            throw gone();
        }
        return seat;
    }

    Match at(Archive.Seat seat) {
        synchronized (open) {
            Match match = inMemory(seat.game());
            if (match == null) {
                Archive.Kept game = archive.load(seat.game());
                if (game == null) {
                    throw gone();
                }
                match = new Match(seat.game(), archive, game, game.charter().stage(shelf.library()), DICE);
                open.put(seat.game(), new SoftReference<>(match));
            }
            return match;
        }
    }

    private @Nullable Match inMemory(String id) {
        SoftReference<Match> held = open.get(id);
        return held == null ? null : held.get();
    }

    void delete(Archive.Seat seat) {
        synchronized (open) {
            archive.delete(seat.game());
            Match match = inMemory(seat.game());
            open.remove(seat.game());
            if (match != null) {
                match.wake();
            }
        }
    }

    private static NotFoundResponse gone() {
        return new NotFoundResponse("No umpired game has that link. It may have been deleted.");
    }

    @Override
    public void close() {
        archive.close();
    }
}
