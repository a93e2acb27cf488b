package acies.app.server.play;

import acies.app.server.view.Sight;
import acies.app.wire.Prompt;
import acies.app.wire.Seating;
import acies.app.wire.Standing;
import acies.app.wire.View;
import acies.engine.play.Decision;
import acies.engine.state.Cells;
import acies.engine.state.Side;
import acies.record.journal.Game;
import acies.record.journal.Happening;
import acies.record.journal.Journal;
import acies.record.journal.RealDice;
import acies.record.store.Bookmark;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A game as it looks from one chair. */
record Viewpoint(Sitting sitting, Bookmark.Chair chair) {

    /** Null for a watcher. Two players at one screen see the side that must decide. */
    @Nullable
    Side seat() {
        Decision decision = sitting.game().battle().decision();
        if (decision != null && chair.sides().contains(decision.side().id())) {
            return decision.side();
        }
        return Side.BOTH.stream()
                .filter(side -> chair.sides().contains(side.id()))
                .findFirst()
                .orElse(null);
    }

    /** Empty for a watcher. */
    String command() {
        Side seat = seat();
        return seat == null ? "" : Shares.command(chair, seat);
    }

    boolean isHost() {
        return chair.token().isEmpty();
    }

    boolean isChief() {
        return !chair.sides().isEmpty() && chair.command().isEmpty();
    }

    /** The record holds the seed and all secrets. Until the end, only a host who has no opponent but himself or a bot may have it. */
    boolean mayHaveRecord() {
        return sitting.game().battle().isOver()
                || (isHost() && !sitting.notes().origin.remote());
    }

    boolean canUndo() {
        return !sitting.notes().undo.isEmpty() && sitting.notes().mover.equals(command());
    }

    Sight sight() {
        return sitting.sight(seat());
    }

    Shares shares(Decision decision) {
        return new Shares(sitting.notes(), decision, sitting.game().battle().turn());
    }

    @Nullable
    Prompt prompt() {
        Decision decision = sitting.decision();
        Prompt whole = sight().prompt();
        return decision == null || whole == null ? null : shares(decision).part(whole, command());
    }

    View view(int since) {
        Game game = sitting.game();
        List<Integer> undo = sitting.notes().undo;
        RealDice.Wanted wanted = sitting.wanted();
        Decision decision = game.battle().decision();
        int start = Math.min(since, game.events().size());
        List<Happening> events =
                new ArrayList<>(game.events().subList(start, game.events().size()));
        if (wanted != null) {
            events.addAll(wanted.before());
        }
        String phase = wanted != null ? wanted.title() : decision == null ? "The battle is over" : decision.title();
        Prompt prompt = prompt();
        return sight().view(new Sight.Frame(
                sitting.key(chair),
                sitting.notes().number,
                sitting.notes().origin.scenario(),
                seatId(),
                phase,
                prompt,
                start,
                events,
                game.eventsUpTo(undo.isEmpty() ? game.length() : undo.get(0)),
                canUndo(),
                seating(prompt == null ? waiting() : null)));
    }

    /** The game when its journal had so many entries, from the record alone. */
    View past(int entries, int since) {
        Journal past = sitting.game().journal().upTo(entries);
        List<Happening> events = past.events();
        int start = Math.min(since, events.size());
        return Sight.watching(
                        sitting.game(),
                        seat(),
                        state -> Cells.restore(state, past.snapshot().cells()))
                .view(new Sight.Frame(
                        sitting.key(chair),
                        sitting.notes().number,
                        sitting.notes().origin.scenario(),
                        seatId(),
                        "Replay",
                        null,
                        start,
                        events.subList(start, events.size()),
                        events.size(),
                        false,
                        seating(null)));
    }

    private String seatId() {
        Side seat = seat();
        return seat == null ? "" : seat.id();
    }

    private @Nullable String waiting() {
        RealDice.Wanted wanted = sitting.wanted();
        if (wanted != null) {
            return chair.sides().contains(wanted.side())
                    ? null
                    : army(Side.A.id().equals(wanted.side()) ? Side.A : Side.B);
        }
        Decision decision = sitting.decision();
        if (decision == null) {
            return null;
        }
        // How the other side's work is shared out is its own affair.
        return decision.side() == seat()
                ? String.join(
                        ", ",
                        shares(decision).awaited(Objects.requireNonNull(sight().prompt()), "the commander-in-chief"))
                : army(decision.side());
    }

    private String army(Side side) {
        return sitting.game().heading().side(side).name();
    }

    private Seating seating(@Nullable String waiting) {
        Notes notes = sitting.notes();
        RealDice.Wanted dice = sitting.wanted();
        Bookmark.Proposal proposal = notes.proposal;
        return new Seating(
                isHost(),
                isChief(),
                chair.sides().size() > 1,
                notes.origin.remote(),
                waiting,
                dice == null || !chair.sides().contains(dice.side())
                        ? null
                        : new Seating.Wanted(
                                dice.side(),
                                dice.title(),
                                dice.who(),
                                dice.text(),
                                dice.sides(),
                                dice.count(),
                                dice.pieces()),
                proposal == null ? null : new Seating.Proposal(proposal.side(), proposal.kind(), proposal.declined()),
                List.copyOf(notes.typing),
                notes.standing.stream()
                        .filter(answer -> answer.command().equals(command()))
                        .map(answer -> new Standing(answer.title(), answer.verb(), answer.label()))
                        .toList(),
                sitting.pulse().said(),
                Secrets.pledge(sitting.game(), notes.origin),
                mayHaveRecord());
    }
}
