package acies.table.umpire;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Roller;
import acies.engine.play.Snapshot;
import acies.engine.procedure.Outcome;
import acies.engine.state.Agenda;
import acies.engine.state.Cells;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.table.game.TableBattle;
import acies.table.troops.Stand;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays one entry through an umpire, and runs the battle on to its next phase. */
final class Clerk {
    private static final Event.Kind ARRIVES = new Event.Kind("arrives", "{piece} come on to the table.");

    /** All that changes. */
    record Position(State battle, State notes) {}

    private final Umpire<?> umpire;
    private final TableBattle<?> battle;
    private final Desk desk;

    Clerk(Umpire<?> umpire) {
        this.umpire = umpire;
        this.battle = umpire.battle();
        this.desk = umpire.desk();
        battle.handTo(
                new Roller() {
                    @Override
                    public <S extends Record, O extends Outcome> O roll(Roll<S, O> roll) {
                        return desk.hearing().roll(roll);
                    }
                },
                event -> desk.hearing().notes.add(new Note.Told(event)));
    }

    Position position() {
        return new Position(battle.state().copy(), umpire.notes().copy());
    }

    /** The position that some postings lead to, from the opening of the game. */
    Position position(List<Posting> postings) {
        Map<String, String> cells = new HashMap<>();
        Map<String, String> notes = new HashMap<>();
        for (Posting posting : postings) {
            cells.putAll(posting.cells());
            notes.putAll(posting.notes());
        }
        cells.values().removeIf(String::isEmpty);
        notes.values().removeIf(String::isEmpty);
        Cells.restore(umpire.notes(), notes);
        battle.restore(new Snapshot(cells, postings.get(postings.size() - 1).agenda()));
        return position();
    }

    /** What the entry just heard has done. One with no effect is posted as leaving all as it was. */
    Posting post(Position from, Entry entry, Minute minute) {
        if (!minute.status().hasEffect()) {
            take(from, entry.ruler(), false);
        }
        return new Posting(
                entry,
                minute.turn(),
                minute.status(),
                Cells.changes(from.battle(), battle.state()),
                Cells.changes(from.notes(), umpire.notes()),
                battle.pending());
    }

    /** Only a position between entries has a phase to be found. */
    void take(Position position, Ruler ruler, boolean between) {
        battle.state().copyFrom(position.battle());
        umpire.notes().copyFrom(position.notes());
        desk.open(new Hearing("", Map.of(), null), ruler, battle.pieces());
        if (between && (battle.isOver() || !battle.state().agenda().isEmpty())) {
            battle.resume();
        }
    }

    Minute play(Position from, Entry entry, @Nullable Reply reply) {
        take(from, entry.ruler(), true);
        int turn = battle.turn();
        Umpire.Action action = umpire.actions().get(entry.action());
        Hearing hearing = new Hearing(action == null ? "" : action.title(), entry.values(), reply);
        desk.open(hearing, entry.ruler(), battle.pieces());
        Minute.Status status;
        String reason = "";
        String phase = "";
        try {
            if (action == null) {
                throw new BadInput(
                        Words.unknown("action", entry.action(), umpire.actions().keySet()));
            }
            if (perform(action, entry.side()) && battle.decision() instanceof Stage stage) {
                phase = stage.title() + (stage.isShared() ? "" : ": " + desk.name(stage.side()));
            }
            status = hearing.close().isSound() ? Minute.Status.DONE : Minute.Status.OPEN;
        } catch (Hearing.Adjourned waiting) {
            status = Minute.Status.OPEN;
        } catch (BadInput refused) {
            hearing.close();
            status = Minute.Status.REFUSED;
            reason = refused.faults().get(0).text();
        }
        return new Minute(
                entry.with(hearing.values),
                turn,
                status,
                List.copyOf(hearing.notes),
                List.copyOf(hearing.pages),
                reason,
                phase);
    }

    /** True if it ended a phase. */
    private boolean perform(Umpire.Action action, Side side) {
        boolean begun = battle.isOver() || !battle.state().agenda().isEmpty();
        if (begun == action.id().equals(Offices.BEGIN)) {
            throw new BadInput("A battle begins once.");
        }
        if (battle.isOver() && !action.id().equals(Offices.OVERRULE)) {
            throw new BadInput("The battle is over.");
        }
        if (action.secret()
                && !(battle.decision() instanceof Stage stage
                        && stage.actions().stream()
                                .anyMatch(offer -> offer.action().equals(action.id()) && offer.side() == side))) {
            throw new BadInput("This is not the time for that.");
        }
        List<Agenda.Entry> before = battle.state().agenda().entries();
        List<Stand> present = Side.BOTH.stream()
                .<Stand>flatMap(each -> umpire.roster(each).stream())
                .filter(battle.table()::has)
                .toList();
        action.work().accept(side);
        settle();
        boolean moved = action.id().equals(Offices.NEXT)
                || !before.equals(battle.state().agenda().entries());
        if (moved) {
            enter();
        }
        for (Side each : Side.BOTH) {
            List<Stand> lost = present.stream()
                    .filter(piece -> piece.side() == each && !battle.table().has(piece))
                    .toList();
            if (!lost.isEmpty()) {
                desk.instruct(lost, "take off the table");
            }
        }
        return moved;
    }

    /** The choices of play that the action led to, such as whether to pursue, are put as pages. */
    private void settle() {
        battle.resume();
        for (Decision choice = battle.decision();
                choice != null && !(choice instanceof Stage);
                choice = battle.decision()) {
            Order order = choose(choice);
            desk.log(choice.side(), desk.name(choice.side()) + ": " + choice.label(order) + ".");
            battle.submit(order);
        }
    }

    private Order choose(Decision choice) {
        List<Order> offers = choice.offers();
        Solo solo = umpire.solo(choice.side());
        if (solo != null) {
            return solo.choose(offers);
        }
        List<Blank.Option> options = offers.stream()
                .map(order -> new Blank.Option(order.verb().id() + " " + Desk.ids(order.pieces()), choice.label(order)))
                .toList();
        String subject = offers.get(0).verb().id() + " " + choice.side().id() + " " + Desk.ids(choice.about());
        String chosen = desk.hearing()
                .ask(subject, choice.title() + " (" + desk.name(choice.side()) + ")", choice.text(), options);
        return offers.get(options.stream().map(Blank.Option::id).toList().indexOf(chosen));
    }

    /** The entry remembers which idle phases it passed over, so that later entries keep their phases after a correction. */
    private void enter() {
        for (int passed = 0; battle.decision() instanceof Stage first; passed++) {
            umpire.fights().newPhase();
            Stage stage = reinforce(first);
            String idle = desk.hearing()
                    .values
                    .computeIfAbsent(Hearing.answerTo("idle " + passed), unused -> Boolean.toString(stage.isIdle()));
            if (stage.isHeld() || !Boolean.parseBoolean(idle)) {
                return;
            }
            battle.submit(Order.DONE);
            settle();
        }
    }

    /** Play holds reinforcements back while their place is taken, but here nothing ever leaves its place. */
    private Stage reinforce(Stage stage) {
        List<? extends Stand> due = battle.pieces().stream()
                .filter(piece -> piece.side() == stage.side()
                        && !stage.isShared()
                        && battle.table().awaits(piece)
                        && piece.badge().arrives() <= battle.turn())
                .toList();
        if (due.isEmpty()) {
            return stage;
        }
        due.forEach(piece -> battle.table().place(piece, piece.badge().start()));
        battle.tell(ARRIVES, due, null, 0);
        battle.resume();
        return (Stage) Objects.requireNonNull(battle.decision());
    }
}
