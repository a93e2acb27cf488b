package acies.app.server.play;

import acies.record.store.Bookmark;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Bookmark} while it is being changed. */
final class Notes {
    final Bookmark.Origin origin;
    final List<Integer> undo;
    final List<Bookmark.Chair> chairs;
    final List<String> ready;
    final List<Bookmark.Standing> standing;
    final List<String> typing;
    int number;
    String mover;
    Bookmark.@Nullable Proposal proposal;
    Bookmark.@Nullable Pending pending;

    Notes(Bookmark kept) {
        origin = kept.origin();
        undo = new ArrayList<>(kept.undo());
        chairs = new ArrayList<>(kept.chairs());
        ready = new ArrayList<>(kept.ready());
        standing = new ArrayList<>(kept.standing());
        typing = new ArrayList<>(kept.typing());
        number = kept.number();
        mover = kept.mover();
        proposal = kept.proposal();
        pending = kept.pending();
    }

    Bookmark bookmark() {
        return new Bookmark(
                origin,
                number,
                List.copyOf(undo),
                mover,
                List.copyOf(chairs),
                List.copyOf(ready),
                List.copyOf(standing),
                List.copyOf(typing),
                proposal,
                pending);
    }
}
