package acies.app.server.view;

import acies.app.wire.Prompt;
import acies.app.wire.Standing;
import acies.engine.data.Words;
import acies.engine.play.Aim;
import acies.engine.play.Choice;
import acies.engine.play.Decision;
import acies.record.journal.WrittenOrder;
import acies.table.geometry.Box;
import acies.table.move.Manoeuvres;
import acies.table.troops.Stand;
import java.util.List;

/** A decision as the page's generic controls show it. */
final class Prompts {
    private Prompts() {}

    static Prompt of(Decision decision, Projection projection) {
        Box zone = decision instanceof Manoeuvres manoeuvres ? manoeuvres.zone() : null;
        return new Prompt(
                decision.side().id(),
                decision.title(),
                decision.text(),
                Orders.offers(decision, decision.offers()),
                decision.amounts().stream()
                        .map(amount -> new Prompt.Amount(
                                amount.label(),
                                Orders.wire(List.of(amount.order().with(amount.usual()))),
                                amount.min(),
                                amount.max()))
                        .toList(),
                decision instanceof Manoeuvres manoeuvres ? draggable(manoeuvres) : List.of(),
                WrittenOrder.ids(decision.about()),
                zone == null ? null : projection.outline(zone.corners()),
                moves(decision),
                standing(decision));
    }

    private static List<Standing> standing(Decision decision) {
        if (!(decision instanceof Choice)) {
            return List.of();
        }
        return decision.verbs().stream()
                .distinct()
                .map(verb -> new Standing(
                        decision.title(),
                        verb.id(),
                        Words.fill(verb.label(), name -> name.equals("target") ? "the enemy" : "them")))
                .toList();
    }

    private static boolean moves(Decision decision) {
        return decision instanceof Manoeuvres && decision.verbs().stream().anyMatch(verb -> verb.aim() == Aim.MOVE);
    }

    private static List<Prompt.Group> draggable(Manoeuvres decision) {
        List<? extends List<? extends Stand>> all = decision.groups();
        List<? extends List<? extends Stand>> able = moves(decision)
                ? all
                : all.stream().filter(group -> hasOffer(decision, group)).toList();
        // A phase that must be asked, but offers no group anything, is played by dragging alone.
        return (able.isEmpty() && !decision.isForegone() ? all : able)
                .stream()
                        .map(group -> new Prompt.Group(WrittenOrder.ids(group), decision.isDivisible()))
                        .toList();
    }

    private static boolean hasOffer(Manoeuvres decision, List<? extends Stand> group) {
        return !decision.offersFor(group).isEmpty()
                || (decision.isDivisible()
                        && group.stream()
                                .anyMatch(piece ->
                                        !decision.offersFor(List.of(piece)).isEmpty()));
    }
}
