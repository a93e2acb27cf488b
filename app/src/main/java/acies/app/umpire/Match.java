package acies.app.umpire;

import acies.app.umpire.wire.Draft;
import acies.app.umpire.wire.Logged;
import acies.app.umpire.wire.MatchView;
import acies.app.umpire.wire.Measure;
import acies.app.umpire.wire.Slip;
import acies.app.umpire.wire.Strike;
import acies.app.umpire.wire.Survivors;
import acies.app.umpire.wire.Tap;
import acies.engine.data.BadInput;
import acies.engine.dice.Dice;
import acies.engine.state.Side;
import acies.record.library.Staging;
import acies.table.umpire.Entry;
import acies.table.umpire.Ledger;
import acies.table.umpire.Minute;
import acies.table.umpire.Offices;
import acies.table.umpire.Reply;
import acies.table.umpire.Ruler;
import acies.table.umpire.Solo;
import io.javalin.http.ConflictResponse;
import io.javalin.http.ForbiddenResponse;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One umpired game in memory. A change is on disk before any seat hears of it. */
final class Match {
    private static final int MOST_ENTRIES = 20_000;
    private static final int LONGEST_TAP = 64;

    private final String id;
    private final Archive archive;
    private final Staging staging;
    private final @Nullable Solo solo;
    private final List<Archive.Seat> seats;
    private final Dice dice;
    /** As they are on disk. */
    private List<Account> kept;

    private Annals annals;
    private Ruler ruler;
    private int number;
    private CompletableFuture<Boolean> change = new CompletableFuture<>();

    Match(String id, Archive archive, Archive.Kept game, Staging staging, Dice dice) {
        this.id = id;
        this.archive = archive;
        this.staging = staging;
        this.solo = game.charter().solo();
        this.seats = game.seats();
        this.dice = dice;
        this.kept = game.accounts();
        this.ruler = game.ruler();
        this.number = game.number();
        this.annals = Annals.resumed(staging, solo, kept);
    }

    private Ledger ledger() {
        return annals.ledger();
    }

    private Scoreboard board() {
        return new Scoreboard(annals, ruler);
    }

    synchronized String standing() {
        return board().standing();
    }

    synchronized MatchView view(Archive.Seat seat) {
        return board().view(number, seat, seats);
    }

    /** Completes once the game is no longer at that number. */
    synchronized CompletableFuture<Boolean> leaving(int seen) {
        return seen == number ? change.copy() : CompletableFuture.completedFuture(true);
    }

    /** So many entries, from one of them backward. */
    synchronized List<Logged> log(int last, int count) {
        return IntStream.iterate(Math.min(last, kept.size() - 1), index -> index >= 0, index -> index - 1)
                .limit(count)
                .mapToObj(annals::logged)
                .toList();
    }

    /** The armies and rules that the game began with. */
    Staging staging(Archive.Seat seat) {
        mustBeUmpire(seat);
        return staging;
    }

    synchronized Survivors survivors(Side side) {
        return Remnant.of(staging, ledger().now(ruler), side);
    }

    synchronized Slip preview(Archive.Seat seat, Draft draft) {
        int index = place(draft);
        Minute trial = ledger().trial(index, entry(seat, draft), draft.reopened());
        return Slips.of(
                staging.scenario(), trial, draft.dice() == null ? former(index, draft.reopened()) : draft.dice());
    }

    private String former(int index, String reopened) {
        return ledger().pages(index).stream()
                .filter(page -> page.key().equals(reopened) && page.roll() != null)
                .map(page -> Objects.requireNonNullElse(page.answer(), ""))
                .findFirst()
                .orElse("");
    }

    synchronized MatchView tap(Archive.Seat seat, Tap tap) {
        if (tap.id().isEmpty() || tap.id().length() > LONGEST_TAP) {
            throw new BadInput("A tap needs an id of 1 to " + LONGEST_TAP + " characters.");
        }
        if (archive.hasTap(id, tap.id())) {
            return view(seat);
        }
        check(tap.number());
        if (tap.roll() != null && !List.of("one", "all").contains(tap.roll())) {
            throw new BadInput("roll: expected one or all");
        }
        Draft draft = tap.draft();
        int index = place(draft);
        String faces = draft.dice() == null ? former(index, draft.reopened()) : draft.dice();
        Reply reply = new Reply(
                tap.page(),
                Objects.requireNonNullElse(tap.option(), faces),
                tap.roll() == null ? null : dice,
                "all".equals(tap.roll()));
        Minute refused = ledger().write(index, entry(seat, draft), draft.reopened(), reply);
        if (refused != null) {
            throw new BadInput(Slips.fault(Slips.of(staging.scenario(), refused, faces)));
        }
        keep(index, ruler, tap.id());
        return view(seat);
    }

    synchronized MatchView strike(Archive.Seat seat, Strike strike) {
        check(strike.number());
        int index = existing(strike.entry());
        // Any seat may back out of something that has not yet been finished.
        if (!(index == ledger().open()
                && index == kept.size() - 1
                && strike.out()
                && !ledger().isSecret(ledger().entry(index)))) {
            mustBeUmpire(seat);
        }
        ledger().strike(index, strike.out());
        keep(index, ruler, null);
        return view(seat);
    }

    synchronized MatchView measure(Archive.Seat seat, Measure measure) {
        mustBeUmpire(seat);
        keep(kept.size(), new Ruler(measure.size(), measure.unit()), null);
        return view(seat);
    }

    private void check(int seen) {
        if (seen != number) {
            throw new ConflictResponse(
                    "Something was just done on another phone. Look at it, and tap again if this still stands.");
        }
    }

    private static void mustBeUmpire(Archive.Seat seat) {
        if (!seat.isUmpire()) {
            throw new ForbiddenResponse("Only the umpire's seat can do that.");
        }
    }

    private int existing(int index) {
        if (index < 0 || index >= kept.size()) {
            throw new BadInput("There is no entry " + index + ".");
        }
        return index;
    }

    private int place(Draft draft) {
        if (draft.entry() == null && kept.size() >= MOST_ENTRIES) {
            throw new BadInput("A game may have at most " + MOST_ENTRIES + " entries.");
        }
        return draft.entry() == null ? kept.size() : existing(draft.entry());
    }

    private Entry entry(Archive.Seat seat, Draft draft) {
        int index = place(draft);
        Entry entry = draft.entry() == null
                ? Entry.of(draft.action(), Slips.side(draft.side()), ruler)
                : ledger().entry(index);
        if (entry.struck()) {
            throw new BadInput("That entry is struck out. Restore it first.");
        }
        if (ledger().isCorrection(index, draft.reopened())
                || List.of(Offices.OVERRULE, Offices.FINISH).contains(entry.action())
                || (!seat.isUmpire()
                        && draft.values().stream()
                                .anyMatch(filled -> filled.key().startsWith(Offices.OVERRULE)))) {
            mustBeUmpire(seat);
        }
        if (draft.entry() == null && ledger().isSecret(entry) && !seat.speaksFor(entry.side())) {
            throw new ForbiddenResponse("That is for the other side's seat.");
        }
        return ledger().filled(index, entry, draft.reopened(), Slips.values(draft.values()));
    }

    /** Keeps a change that has played the entries from one on. */
    private void keep(int from, Ruler newRuler, @Nullable String tap) {
        try {
            annals = annals.toldFrom(from);
            archive.keep(id, number + 1, standing(), newRuler, annals.changesFrom(kept), tap);
        } catch (RuntimeException failure) {
            annals = Annals.resumed(staging, solo, kept);
            throw failure;
        }
        kept = annals.accounts();
        ruler = newRuler;
        number++;
        wake();
    }

    synchronized void wake() {
        change.complete(true);
        change = new CompletableFuture<>();
    }
}
