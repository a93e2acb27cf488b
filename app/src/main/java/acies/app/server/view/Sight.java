package acies.app.server.view;

import acies.app.wire.Preview;
import acies.app.wire.PreviewRequest;
import acies.app.wire.Prompt;
import acies.app.wire.Scenario;
import acies.app.wire.Seating;
import acies.app.wire.Verdict;
import acies.app.wire.View;
import acies.bots.Seat;
import acies.engine.data.BadInput;
import acies.engine.dice.SeededDice;
import acies.engine.play.Decision;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.record.journal.Game;
import acies.record.journal.Happening;
import acies.record.journal.Heading;
import acies.record.journal.Narrator;
import acies.record.journal.WrittenOrder;
import acies.record.library.Staging;
import acies.table.game.TableBattle;
import acies.table.geometry.Facing;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One position as one seat may see it. All that it gives is made from a copy with the other side's secrets removed. */
public final class Sight {
    private static final List<String> EDGES = List.of("top", "right", "bottom", "left");

    /**
     * What a view holds besides the position.
     *
     * @param events the log from {@code logStart} on
     */
    public record Frame(
            String id,
            int number,
            String scenario,
            String seat,
            String phase,
            @Nullable Prompt prompt,
            int logStart,
            List<Happening> events,
            int settled,
            boolean canUndo,
            Seating seating) {}

    private final Staging staging;
    private final Heading heading;
    private final TableBattle<?> mirror;
    private final @Nullable Previews previews;
    private @Nullable Prompt prompt;

    private Sight(Game game, Consumer<TableBattle<?>> layOut) {
        this.staging = game.staging();
        this.heading = game.heading();
        this.mirror = staging.setup().open(new SeededDice(0));
        layOut.accept(mirror);
        Decision decision = mirror.decision();
        this.previews = decision == null ? null : new Previews(staging.setup(), mirror, decision);
    }

    /** For the side that must decide. */
    public static Sight deciding(Game game, Side seat) {
        return new Sight(game, mirror -> mirror.mirror(game.battle(), seat));
    }

    /** For one who only looks on. No rule is run, so the position may be an old one or the middle of a step. */
    public static Sight watching(Game game, @Nullable Side seat, Consumer<State> position) {
        return new Sight(game, mirror -> {
            position.accept(mirror.state());
            mirror.state().hideFrom(seat);
        });
    }

    public @Nullable Prompt prompt() {
        Decision decision = mirror.decision();
        if (prompt == null && decision != null) {
            prompt = Prompts.of(decision, Projection.of(mirror));
        }
        return prompt;
    }

    public View view(Frame frame) {
        return new View(
                frame.id(),
                frame.number(),
                staging.rulebook().ruleset().title(),
                scenario(frame.scenario()),
                frame.seat(),
                Scenery.table(mirror),
                Side.BOTH.stream().map(this::side).toList(),
                mirror.turn(),
                mirror.lastTurn(),
                frame.phase(),
                Scenery.pieces(mirror),
                frame.prompt(),
                frame.logStart(),
                Log.from(frame.logStart(), frame.events(), Projection.of(mirror)),
                frame.settled(),
                frame.canUndo(),
                frame.seating(),
                verdict(mirror.verdict()));
    }

    public Preview preview(PreviewRequest request) {
        acies.app.wire.Order order = request.order();
        PreviewRequest.Wish wish = request.wish();
        if ((order == null) == (wish == null)) {
            throw new BadInput("Give either an order or a wish.");
        }
        if (previews == null) {
            return Previews.refused(mirror.isOver() ? "The battle is over." : "It is not your move.");
        }
        return order == null ? previews.of(Objects.requireNonNull(wish)) : previews.of(Orders.chain(order));
    }

    /** What a bot would do in the seat's place, and why. */
    public Preview hint(Seat adviser) {
        if (previews == null) {
            return Previews.refused(mirror.isOver() ? "The battle is over." : "It is not your move.");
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
