package acies.app.server.view;

import acies.app.wire.Preview;
import acies.app.wire.PreviewRequest;
import acies.app.wire.Scenario;
import acies.app.wire.Verdict;
import acies.app.wire.View;
import acies.bots.Seat;
import acies.engine.data.BadInput;
import acies.engine.dice.SeededDice;
import acies.engine.play.Decision;
import acies.engine.state.Side;
import acies.record.journal.Game;
import acies.record.journal.Happening;
import acies.record.journal.Heading;
import acies.record.journal.Narrator;
import acies.record.journal.WrittenOrder;
import acies.record.library.Staging;
import acies.record.store.Bookmark;
import acies.table.game.TableBattle;
import acies.table.geometry.Facing;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One position as one seat may see it. All that it gives is made from a copy with the other side's secrets removed. */
public final class Sight {
    private static final List<String> EDGES = List.of("top", "right", "bottom", "left");

    private final Staging staging;
    private final Heading heading;
    private final List<Happening> events;
    private final Side seat;
    private final TableBattle<?> mirror;
    private final @Nullable Previews previews;

    /** The game's decision, if it has one, must be the seat's. */
    public Sight(Game game, Side seat) {
        this.staging = game.staging();
        this.heading = game.heading();
        this.events = game.journal().events();
        this.seat = seat;
        this.mirror = staging.setup().open(new SeededDice(0));
        mirror.mirror(game.battle(), seat);
        Decision decision = mirror.decision();
        this.previews = decision == null ? null : new Previews(staging.setup(), mirror, decision);
    }

    public Side seat() {
        return seat;
    }

    public View view(String id, Bookmark bookmark, int since) {
        Decision decision = mirror.decision();
        Projection projection = Projection.of(mirror);
        int start = Math.min(since, events.size());
        return new View(
                id,
                bookmark.number(),
                staging.rulebook().ruleset().title(),
                scenario(bookmark.scenario()),
                seat.id(),
                Scenery.table(mirror),
                Side.BOTH.stream().map(this::side).toList(),
                mirror.turn(),
                mirror.lastTurn(),
                decision == null ? "The battle is over" : decision.title(),
                Scenery.pieces(mirror),
                decision == null ? null : Prompts.of(decision, projection),
                start,
                Log.from(start, events, projection),
                !bookmark.undo().isEmpty(),
                verdict(mirror.verdict()));
    }

    public Preview preview(PreviewRequest request) {
        acies.app.wire.Order order = request.order();
        PreviewRequest.Wish wish = request.wish();
        if ((order == null) == (wish == null)) {
            throw new BadInput("Give either an order or a wish.");
        }
        if (previews == null) {
            return Previews.refused("The battle is over.");
        }
        return order == null ? previews.of(Objects.requireNonNull(wish)) : previews.of(Orders.chain(order));
    }

    /** What a bot would do in the seat's place, and why. */
    public Preview hint(Seat adviser) {
        if (previews == null) {
            return Previews.refused("The battle is over.");
        }
        Preview plain = previews.of(List.of(WrittenOrder.of(adviser.choose(mirror))));
        String text = (adviser.intent() + " " + plain.text()).strip();
        return new Preview(
                plain.order(),
                plain.refusal(),
                text,
                plain.ghosts(),
                plain.overlays(),
                plain.offers(),
                plain.forecasts());
    }

    private Scenario scenario(String id) {
        acies.table.scenario.Scenario.Story story = mirror.scenario().story();
        return new Scenario(
                id,
                heading.ruleset(),
                story.title(),
                story.date(),
                story.summary(),
                story.briefing(),
                story.source(),
                List.of(heading.a().name(), heading.b().name()));
    }

    private acies.app.wire.Side side(Side side) {
        return new acies.app.wire.Side(
                side.id(),
                heading.side(side).name(),
                heading.side(side).player(),
                EDGES.get(Facing.normal(mirror.table().home(side)) / Facing.QUARTER),
                mirror.appearance().gauges(side).stream()
                        .map(gauge ->
                                new acies.app.wire.Side.Gauge(gauge.label(), gauge.value(), gauge.max(), gauge.text()))
                        .toList());
    }

    private @Nullable Verdict verdict(acies.engine.play.@Nullable Verdict verdict) {
        return verdict == null
                ? null
                : new Verdict(verdict.winner() == null ? null : verdict.id(), Narrator.verdict(verdict, heading));
    }
}
