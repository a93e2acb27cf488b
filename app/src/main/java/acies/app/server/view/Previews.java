package acies.app.server.view;

import acies.app.wire.Offer;
import acies.app.wire.Preview;
import acies.app.wire.PreviewRequest;
import acies.engine.data.Words;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.record.journal.WrittenOrder;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.move.Manoeuvres;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What orders and wishes would do in one position. */
public final class Previews {
    public static final String BROKEN_CHAIN =
            "No order can be chained to one that rolls dice or leads to another question.";

    private final Setup setup;
    private final TableBattle<?> mirror;
    private final Decision decision;
    private final Projection projection;
    private final Forecasts forecasts;

    Previews(Setup setup, TableBattle<?> mirror, Decision decision) {
        this.setup = setup;
        this.mirror = mirror;
        this.decision = decision;
        this.projection = Projection.of(mirror);
        this.forecasts = new Forecasts(decision.side());
    }

    Preview of(List<WrittenOrder> chain) {
        Rehearsal rehearsal = new Rehearsal(setup, mirror, forecasts);
        for (WrittenOrder written : chain) {
            WrittenOrder.find(mirror, written.pieces());
            if (!rehearsal.isOpen()) {
                return refused(BROKEN_CHAIN);
            }
            if (decision.verbs().stream().noneMatch(verb -> verb.id().equals(written.verb()))) {
                return refused("That order cannot be given now.");
            }
            Order order = written.read(rehearsal.battle());
            String refusal = rehearsal.battle().check(order);
            if (refusal != null) {
                return refused(refusal);
            }
            rehearsal.add(order);
        }
        return rehearsal.preview(chain.size(), null);
    }

    Preview of(PreviewRequest.Wish wish) {
        List<Stand> pieces = List.copyOf(
                WrittenOrder.find(mirror, wish.pieces().stream().distinct().toList()));
        Stand target = wish.target() == null
                ? null
                : WrittenOrder.find(mirror, List.of(wish.target())).get(0);
        if (pieces.isEmpty() || !pieces.stream().allMatch(mirror.table()::has)) {
            return refused("Pick troops that are on the table.");
        }
        if (pieces.stream().anyMatch(piece -> piece.side() != decision.side())) {
            return refused("You can give orders only to your own troops.");
        }
        if (target != null && !mirror.table().has(target)) {
            return refused("That target is not on the table.");
        }
        boolean still = wish.point() == null && wish.facing() == null && target == null;
        if (!(decision instanceof Manoeuvres manoeuvres)) {
            List<Order> offers = decision.offers().stream()
                    .filter(order -> !Collections.disjoint(order.pieces(), pieces))
                    .toList();
            return new Preview(
                    null,
                    still ? null : "Troops cannot be moved now.",
                    "",
                    List.of(),
                    List.of(),
                    Orders.offers(decision, offers),
                    List.of());
        }
        Gesture gesture = new Gesture(manoeuvres, pieces);
        return still ? survey(manoeuvres, gesture.bodies(), pieces) : drag(parts(gesture, wish, target));
    }

    private Preview survey(Manoeuvres manoeuvres, List<List<Stand>> bodies, List<Stand> pieces) {
        List<Preview.Overlay> overlays = new ArrayList<>();
        bodies.stream()
                .flatMap(body -> manoeuvres.overlays(body).stream())
                .forEach(overlay -> overlays.add(new Preview.Overlay(
                        Words.id(overlay.kind()),
                        projection.outline(overlay.outline().points()))));
        List<Point> horizon = bodies.size() == 1
                ? Horizon.from(
                        mirror.table().bounds(bodies.get(0)).centre(),
                        mirror.table().ground())
                : List.of();
        if (!horizon.isEmpty()) {
            overlays.add(new Preview.Overlay("sight", projection.outline(horizon)));
        }
        List<Offer> offers = bodies.size() == 1
                ? Orders.offers(decision, manoeuvres.offersFor(bodies.get(0)))
                : shared(manoeuvres, bodies, pieces);
        return new Preview(null, null, "", List.of(), overlays, offers, List.of());
    }

    /** Each order without a target that several of the bodies can be given, as one offer. */
    private List<Offer> shared(Manoeuvres manoeuvres, List<List<Stand>> bodies, List<Stand> pieces) {
        Map<List<Object>, List<Order>> alike = new LinkedHashMap<>();
        bodies.stream()
                .flatMap(body -> manoeuvres.offersFor(body).stream())
                .filter(order -> order.target() == null)
                .forEach(order -> alike.computeIfAbsent(
                                List.of(order.verb(), order.amount()), unused -> new ArrayList<>())
                        .add(order));
        List<Offer> offers = new ArrayList<>();
        for (List<Order> orders : alike.values()) {
            Rehearsal rehearsal = new Rehearsal(setup, mirror, forecasts);
            for (Order order : orders) {
                if (rehearsal.isOpen() && rehearsal.battle().check(order) == null) {
                    rehearsal.add(order);
                }
            }
            if (rehearsal.orders().size() > 1) {
                String aim = Words.id(orders.get(0).aim());
                offers.add(new Offer(
                        rehearsal.words(), Orders.wire(rehearsal.orders()), WrittenOrder.ids(pieces), null, aim));
            }
        }
        return offers;
    }

    private List<Gesture.Part> parts(Gesture gesture, PreviewRequest.Wish wish, @Nullable Stand target) {
        Double degrees = wish.facing();
        return gesture.parts(
                wish.point() == null ? null : projection.onTable(wish.point()),
                degrees == null ? null : Facing.ofDegrees(degrees % 360),
                target);
    }

    private Preview drag(List<Gesture.Part> parts) {
        Rehearsal rehearsal = new Rehearsal(setup, mirror, forecasts);
        String refusal = null;
        for (int i = 0; i < parts.size() && rehearsal.isOpen(); i++) {
            Solution solution = solve(
                    (Manoeuvres) Objects.requireNonNull(rehearsal.battle().decision()), parts.get(i), parts.size() > 1);
            if (solution.order() != null) {
                rehearsal.add(solution.order());
            } else if (refusal == null) {
                refusal = solution.refusal();
            }
        }
        return rehearsal.preview(parts.size(), refusal);
    }

    private static Solution solve(Manoeuvres decision, Gesture.Part part, boolean inLine) {
        Wish wish = part.wish();
        Stand target = wish.target();
        if (target == null) {
            return decision.solve(part.pieces(), wish);
        }
        // A friend is a target only where an offer makes him one, as for a leader who joins him.
        Solution aimed = target.side() != decision.side()
                ? decision.solve(part.pieces(), wish)
                : decision.offersFor(part.pieces()).stream()
                        .filter(order -> target.equals(order.target()))
                        .findFirst()
                        .map(Solution::of)
                        .orElse(Solution.refused("They have nothing to do with " + target.name() + " now."));
        boolean goesOn = aimed.order() == null && wish.point() != null && (inLine || target.side() == decision.side());
        return goesOn ? decision.solve(part.pieces(), new Wish(wish.point(), wish.facing(), null)) : aimed;
    }

    static Preview refused(String reason) {
        return new Preview(null, reason, "", List.of(), List.of(), List.of(), List.of());
    }
}
