package acies.bench.server;

import acies.app.wire.Commit;
import acies.app.wire.NewGame;
import acies.app.wire.Order;
import acies.app.wire.Piece;
import acies.app.wire.Point;
import acies.app.wire.Preview;
import acies.app.wire.PreviewRequest;
import acies.app.wire.Prompt;
import acies.app.wire.View;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** Plays one game as the page does. Three times in four it drags a group at the nearest enemy, and otherwise it passes. */
final class Player {
    private final Served served;
    private final Random random;
    private volatile View view;

    Player(Served served, NewGame game, long seed) {
        this.served = served;
        this.random = new Random(seed);
        this.view = served.ask("games", game, View.class);
    }

    View view() {
        return view;
    }

    boolean isOver() {
        return view.prompt() == null;
    }

    /** Gives one order, and says how many nanoseconds its answer took. */
    long order(boolean mayDrag) {
        Prompt prompt = Objects.requireNonNull(view.prompt());
        Order dragged = !mayDrag || prompt.groups().isEmpty() || random.nextInt(4) == 0 ? null : drag(prompt);
        Commit commit = new Commit(view.number(), dragged == null ? pass(prompt) : dragged);
        long start = System.nanoTime();
        byte[] answer = served.send("games/" + view.id() + "/commit?since=" + view.settled(), commit)
                .join();
        long took = System.nanoTime() - start;
        view = JsonMapper.shared().readValue(answer, View.class);
        return took;
    }

    private @Nullable Order drag(Prompt prompt) {
        List<String> group =
                prompt.groups().get(random.nextInt(prompt.groups().size())).pieces();
        Piece lead = view.pieces().stream()
                .filter(piece -> piece.id().equals(group.get(0)))
                .findFirst()
                .orElseThrow();
        return view.pieces().stream()
                .filter(piece -> !piece.side().equals(lead.side()))
                .min(Comparator.comparingDouble(enemy -> Math.hypot(enemy.x() - lead.x(), enemy.y() - lead.y())))
                .map(enemy -> new PreviewRequest.Wish(group, new Point(enemy.x(), enemy.y()), null, enemy.id()))
                .map(wish -> served.ask(
                                "games/" + view.id() + "/preview",
                                new PreviewRequest(view.number(), null, wish),
                                Preview.class)
                        .order())
                .orElse(null);
    }

    private static Order pass(Prompt prompt) {
        return prompt.offers().stream()
                .min(Comparator.comparing(offer -> !offer.aim().equals("pass")))
                .map(offer -> offer.order())
                .orElseGet(() -> prompt.amounts().get(0).order());
    }
}
