package acies.app.server.play;

import acies.app.server.view.Orders;
import acies.app.server.view.Passages;
import acies.app.wire.Commit;
import acies.app.wire.Faces;
import acies.app.wire.Invitation;
import acies.app.wire.Motion;
import acies.app.wire.Passage;
import acies.app.wire.Preview;
import acies.app.wire.PreviewRequest;
import acies.app.wire.Pulse;
import acies.app.wire.Remark;
import acies.app.wire.Standing;
import acies.app.wire.Timeline;
import acies.app.wire.View;
import acies.bots.BotKind;
import acies.engine.data.BadInput;
import acies.engine.state.Side;
import acies.record.journal.Entry;
import acies.record.journal.Happening;
import acies.record.journal.Journal;
import acies.record.store.Bookmark;
import acies.record.store.Store;
import io.javalin.http.ForbiddenResponse;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** All that the holder of one link may ask of a game, and the checks that it is his to ask. */
public final class Visit {
    private static final int LONGEST_REMARK = 500;
    private static final int MOST_STANDING = 50;
    private static final int LONGEST_STANDING = 200;

    private final Sitting sitting;
    private final Bookmark.Chair chair;
    private final Viewpoint from;

    Visit(Sitting sitting, String token) {
        this.sitting = sitting;
        this.chair = new Chairs(sitting).of(token);
        this.from = new Viewpoint(sitting, chair);
    }

    public View view(int since) {
        return from.view(since);
    }

    public Pulse pulse() {
        return sitting.pulse();
    }

    public Preview preview(PreviewRequest request) {
        sitting.expect(request.number());
        return from.sight().preview(request);
    }

    /** The adviser knows nothing of the game's seed. */
    public Preview hint(int number) {
        sitting.expect(number);
        return from.sight().hint(sitting.players().seat(ledSide(), BotKind.SEARCH, number));
    }

    public View commit(Commit commit, int since) {
        return change(commit.number(), since, () -> new Orderly(from).give(Orders.chain(commit.order())));
    }

    public View undo(int number, int since) {
        return change(number, since, () -> new Orderly(from).undo());
    }

    public View roll(Faces faces, int since) {
        return change(faces.number(), since, () -> new Orderly(from).roll(faces.faces()));
    }

    public View concede(int number, int since) {
        return change(number, since, () -> new Parley(from, ledSide()).concede());
    }

    public View move(Motion motion, int since) {
        return change(motion.number(), since, () -> new Parley(from, ledSide()).move(motion.kind()));
    }

    public View stand(List<Standing> answers, int since) {
        if (answers.size() > MOST_STANDING
                || answers.stream()
                        .flatMap(answer -> Stream.of(answer.title(), answer.verb(), answer.label()))
                        .anyMatch(text -> text.length() > LONGEST_STANDING)) {
            throw new BadInput("A seat may leave " + MOST_STANDING + " standing answers, of " + LONGEST_STANDING
                    + " characters at most.");
        }
        return change(sitting.notes().number, since, () -> {
            String command = from.command();
            List<Bookmark.Standing> all = sitting.notes().standing;
            all.removeIf(answer -> answer.command().equals(command));
            answers.forEach(
                    answer -> all.add(new Bookmark.Standing(command, answer.title(), answer.verb(), answer.label())));
            new Orderly(from).playOn();
        });
    }

    private View change(int number, int since, Runnable action) {
        seat();
        sitting.expect(number);
        return sitting.change(action, () -> from.view(since));
    }

    private Side seat() {
        Side seat = from.seat();
        if (seat == null) {
            throw new ForbiddenResponse("This link is for watching.");
        }
        return seat;
    }

    private Side ledSide() {
        if (!from.isChief()) {
            throw new ForbiddenResponse("Only a side's commander-in-chief may do that.");
        }
        return seat();
    }

    public List<Invitation> invitations() {
        return new Chairs(sitting).invitations(chair);
    }

    public List<Invitation> invite(Invitation.Command command) {
        ledSide();
        return sitting.change(() -> new Chairs(sitting).invite(chair, command), this::invitations);
    }

    public List<Invitation> revoke(String key) {
        return sitting.change(
                () -> {
                    new Chairs(sitting).revoke(chair, key);
                    new Orderly(from).playOn();
                },
                this::invitations);
    }

    public List<Remark> chat(int since) {
        return sitting.chat(since).stream()
                .map(line -> new Remark(
                        line.side(), line.name(), line.text(), line.sent().toString()))
                .toList();
    }

    public Pulse say(Remark.Message message) {
        String text = message.text().strip();
        if (text.isEmpty() || text.length() > LONGEST_REMARK) {
            throw new BadInput("A message must have from 1 to " + LONGEST_REMARK + " characters.");
        }
        String name = Chairs.name(message.name());
        Side seat = from.seat();
        sitting.say(new Store.Remark(
                seat == null ? "" : seat.id(), name.isEmpty() ? chair.name() : name, text, Instant.now()));
        return pulse();
    }

    public Passage rule(String path) {
        return Passages.at(sitting.game().staging().rulebook(), path);
    }

    /** The opening, and each order that led to anything in the log. */
    public Timeline timeline() {
        List<Entry> entries = journal().entries();
        List<Timeline.Moment> moments = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            List<Happening> events = entries.get(i).events();
            if (i == 0 || i == entries.size() - 1 || !events.isEmpty()) {
                int before =
                        moments.isEmpty() ? 0 : moments.get(moments.size() - 1).turn();
                moments.add(new Timeline.Moment(
                        i + 1,
                        events.isEmpty()
                                ? before
                                : events.get(events.size() - 1).turn()));
            }
        }
        return new Timeline(moments);
    }

    public View past(int entries, int since) {
        return from.past(moment(entries), since);
    }

    int moment(int entries) {
        if (entries < 1 || entries > sitting.game().length()) {
            throw new BadInput(
                    "This game's moments run from 1 to " + sitting.game().length() + ".");
        }
        return entries;
    }

    Journal journal() {
        return sitting.game().journal();
    }

    /** The journal, for one who may know its secrets. */
    public Journal whole() {
        if (!from.mayHaveRecord()) {
            throw new ForbiddenResponse(
                    "The record holds the dice to come and both sides' secrets, so it is shut until the battle is over.");
        }
        return journal();
    }
}
