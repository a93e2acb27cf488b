package acies.app.server.play;

import acies.app.wire.Invitation;
import acies.engine.data.BadInput;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.record.journal.Heading;
import acies.record.journal.WrittenOrder;
import acies.record.store.Bookmark.Chair;
import io.javalin.http.NotFoundResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The places at one table, and the links that lead to them. */
record Chairs(Sitting sitting) {
    private static final int MOST = 32;
    private static final int LONGEST_NAME = 40;

    /** The host's chair, a link for each guest's side, one to the host's own seat, and one for watchers. */
    static List<Chair> first(Heading heading, List<Side> guests) {
        List<Side> own = Side.BOTH.stream()
                .filter(side -> heading.side(side).player().equals(Heading.HUMAN) && !guests.contains(side))
                .toList();
        List<String> ids = own.stream().map(Side::id).toList();
        String name = own.size() == 1 ? heading.side(own.get(0)).name() : "Host";
        List<Chair> chairs = new ArrayList<>(List.of(new Chair("", name, ids, List.of())));
        guests.forEach(side ->
                chairs.add(new Chair(Secrets.token(), heading.side(side).name(), List.of(side.id()), List.of())));
        chairs.add(new Chair(Secrets.token(), "Watcher", List.of(), List.of()));
        if (!own.isEmpty()) {
            chairs.add(new Chair(Secrets.token(), name, ids, List.of()));
        }
        return chairs;
    }

    static String name(String typed) {
        if (typed.strip().length() > LONGEST_NAME) {
            throw new BadInput("A name may have at most " + LONGEST_NAME + " characters.");
        }
        return typed.strip();
    }

    private List<Chair> all() {
        return sitting.notes().chairs;
    }

    Chair of(String token) {
        return all().stream()
                .filter(chair -> Secrets.match(chair.token(), token))
                .findFirst()
                .orElseThrow(Games::unknown);
    }

    /** The host keeps every link, and a commander-in-chief those of his side's commands. */
    private List<Chair> keptBy(Chair keeper) {
        return all().stream()
                .skip(1)
                .filter(chair -> keeper.token().isEmpty()
                        ? chair.command().isEmpty() || keeper.sides().containsAll(chair.sides())
                        : keeper.command().isEmpty()
                                && !chair.command().isEmpty()
                                && keeper.sides().containsAll(chair.sides()))
                .toList();
    }

    List<Invitation> invitations(Chair keeper) {
        return keptBy(keeper).stream()
                .map(chair -> new Invitation(sitting.key(chair), chair.name(), chair.sides(), chair.command()))
                .toList();
    }

    void invite(Chair chief, Invitation.Command wanted) {
        List<? extends Piece> pieces = WrittenOrder.find(
                sitting.game().battle(), wanted.pieces().stream().distinct().toList());
        List<String> sides =
                pieces.stream().map(piece -> piece.side().id()).distinct().toList();
        if (sides.size() != 1 || !chief.sides().containsAll(sides)) {
            throw new BadInput("A command is one or more of your own side's pieces.");
        }
        if (all().stream().anyMatch(chair -> !Collections.disjoint(chair.command(), wanted.pieces()))) {
            throw new BadInput("Some of those pieces are already in another command.");
        }
        if (name(wanted.name()).isEmpty()) {
            throw new BadInput("Give the command a name.");
        }
        if (all().size() > MOST) {
            throw new BadInput("A game may have at most " + MOST + " links.");
        }
        all().add(new Chair(Secrets.token(), name(wanted.name()), sides, WrittenOrder.ids(pieces)));
    }

    /** A command goes back to its chief. Any other place gets a new link. */
    void revoke(Chair keeper, String key) {
        Chair old = keptBy(keeper).stream()
                .filter(chair -> Secrets.match(sitting.key(chair), key))
                .findFirst()
                .orElseThrow(() -> new NotFoundResponse("You keep no such link."));
        if (old.command().isEmpty()) {
            all().set(all().indexOf(old), new Chair(Secrets.token(), old.name(), old.sides(), List.of()));
        } else {
            all().remove(old);
            // Its chief has troops to move again, even if he had finished.
            old.sides().forEach(side -> sitting.notes().ready.removeIf(mark -> mark.startsWith(side + " ")));
            sitting.notes().standing.removeIf(answer -> answer.command().equals(old.token()));
        }
    }
}
