package acies.engine.play;

import acies.engine.data.BadInput;
import acies.engine.dice.Dice;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Resolution;
import acies.engine.procedure.Tally;
import acies.engine.state.Agenda;
import acies.engine.state.Cells;
import acies.engine.state.EnumSlot;
import acies.engine.state.IntSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.engine.state.Whole;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs a ruleset's steps over a state until a decision is on top of the agenda. A subclass and its parts keep nothing
 * of their own between steps: all that changes is in the state, so a battle can be saved or copied at any decision.
 */
public abstract class Battle<P extends Piece> {
    private enum Result {
        UNDECIDED,
        A,
        B,
        DRAW
    }

    public static final Layout LAYOUT = new Layout();
    private static final IntSlot<Whole> TURN = LAYOUT.number(Whole.class, "turn");
    private static final EnumSlot<Whole, Result> RESULT = LAYOUT.choice(Whole.class, "result", Result.class);
    private static final EnumSlot<Whole, Verdict.Cause> CAUSE =
            LAYOUT.choice(Whole.class, "cause", Verdict.Cause.class);

    private final List<P> pieces;
    private final State state;
    private final Tally tally = Tally.silent();
    private final List<String> stepNames = new ArrayList<>();
    private final List<Function<Task<P>, @Nullable Decision>> steps = new ArrayList<>();
    private final Dice dice;
    private @Nullable Consumer<Event> listener;
    private @Nullable Roller roller;
    private @Nullable BiConsumer<Roll<?, ?>, Outcome> watcher;
    private @Nullable Decision decision;

    protected Battle(Layout layout, List<P> pieces, Dice dice) {
        this.pieces = pieces;
        this.state = new State(layout, pieces);
        this.dice = dice;
    }

    /** Sets the opening state and pushes the first steps. */
    protected abstract void begin();

    public final void start() {
        begin();
        run();
    }

    /** Names a step that needs no player. The name is written in saves. */
    public final Step step(String name, Consumer<Task<P>> action) {
        return register(name, task -> {
            state.agenda().pop();
            action.accept(task);
            return null;
        });
    }

    /** Names a step that asks a player. Making the question changes nothing; null means there is none to ask. */
    public final Step question(String name, Function<Task<P>, @Nullable Decision> maker) {
        return register(name, task -> {
            Decision made = maker.apply(task);
            if (made == null) {
                state.agenda().pop();
            }
            return made;
        });
    }

    private Step register(String name, Function<Task<P>, @Nullable Decision> step) {
        if (stepNames.contains(name)) {
            throw new IllegalStateException("Two steps are named " + name);
        }
        stepNames.add(name);
        steps.add(step);
        return new Step(state.agenda(), steps.size() - 1);
    }

    /** Gives a step's place in the sequence of play to another, as an umpire does with those that need a table. */
    public final void replace(String name, Step other) {
        steps.set(stepNames.indexOf(name), steps.get(other.number()));
    }

    /** Runs on to the next decision, after a change to the state that no order made. */
    public final void resume() {
        run();
    }

    private void run() {
        decision = null;
        while (decision == null && !isOver()) {
            Agenda.Entry top = state.agenda().top();
            decision = steps.get(top.step()).apply(new Task<>(top, pieces));
        }
        if (isOver()) {
            state.agenda().clear();
        }
    }

    /** The question that the battle waits on; null once it is over. */
    public final @Nullable Decision decision() {
        return decision;
    }

    /** The reason for refusing an order, or null. */
    public final @Nullable String check(Order order) {
        if (decision == null) {
            return "The battle is over.";
        }
        if (!decision.verbs().contains(order.verb())) {
            return "That order cannot be given now.";
        }
        List<Piece> named = order.pieces();
        for (int i = 0; i < named.size(); i++) {
            if (named.get(i).side() != decision.side()) {
                return "You can give orders only to your own troops.";
            }
            if (named.indexOf(named.get(i)) != i) {
                return "The order names " + named.get(i).name() + " twice.";
            }
        }
        return decision.check(order);
    }

    /** Carries out an order and runs on to the next decision. A refused order throws and changes nothing. */
    public final void submit(Order order) {
        String refusal = check(order);
        if (refusal != null) {
            throw new BadInput(refusal);
        }
        Decision answered = Objects.requireNonNull(decision);
        if (!answered.continuesAfter(order)) {
            state.agenda().pop();
        }
        answered.apply(order);
        run();
    }

    public final <S extends Record, O extends Outcome> O resolve(Roll<S, O> roll) {
        dice.cue(
                (turn() * 1021 + roll.cast().key()) * 31 + roll.procedure().id().hashCode());
        if (listener == null) {
            tally.open("");
            O outcome = roll.procedure().resolve(roll.situation(), dice, tally);
            if (watcher != null) {
                watcher.accept(roll, outcome);
            }
            return outcome;
        }
        if (roller != null) {
            return roller.roll(roll);
        }
        Resolution<O> resolution = roll.resolve(dice);
        listener.accept(new Event.Rolled(roll, resolution));
        return resolution.outcome();
    }

    /** Hands every roll to someone who throws real dice for it, and who hears all the other events. */
    public final void handTo(Roller newRoller, Consumer<Event> newListener) {
        this.roller = newRoller;
        this.listener = newListener;
    }

    /** While nobody listens, this is told the bare outcome of each roll, which costs far less than its working. */
    public final void watchRolls(BiConsumer<Roll<?, ?>, Outcome> newWatcher) {
        this.watcher = newWatcher;
    }

    /** The listener is told each event just after its change to the state. */
    public final void listen(@Nullable Consumer<Event> newListener) {
        this.listener = newListener;
    }

    public final void tell(Event.Kind kind, Piece piece) {
        tell(kind, piece, null, 0);
    }

    public final void tell(Event.Kind kind, Piece piece, @Nullable Piece other, int value) {
        if (listener != null) {
            tell(kind, List.of(piece), other, value);
        }
    }

    public final void tell(Event.Kind kind, List<? extends Piece> subjects, @Nullable Piece other, int value) {
        if (listener != null) {
            listener.accept(new Event.Happened(kind, subjects.get(0).side(), List.copyOf(subjects), other, value));
        }
    }

    public final void tell(Event.Kind kind, @Nullable Side side, int value) {
        if (listener != null) {
            listener.accept(new Event.Happened(kind, side, List.of(), null, value));
        }
    }

    /** From 1; 0 before the first turn. */
    public final int turn() {
        return state.get(TURN, Whole.BATTLE);
    }

    public final void nextTurn() {
        state.add(TURN, Whole.BATTLE, 1);
    }

    /** Nothing more on the agenda is done. */
    public final void end(@Nullable Side winner, Verdict.Cause cause) {
        state.set(RESULT, Whole.BATTLE, winner == null ? Result.DRAW : winner.of(Result.A, Result.B));
        state.set(CAUSE, Whole.BATTLE, cause);
        decision = null;
    }

    public final boolean isOver() {
        return state.get(RESULT, Whole.BATTLE) != Result.UNDECIDED;
    }

    public final @Nullable Verdict verdict() {
        Verdict.Cause cause = state.get(CAUSE, Whole.BATTLE);
        return switch (state.get(RESULT, Whole.BATTLE)) {
            case UNDECIDED -> null;
            case A -> new Verdict(Side.A, cause);
            case B -> new Verdict(Side.B, cause);
            case DRAW -> new Verdict(null, cause);
        };
    }

    public final State state() {
        return state;
    }

    public final List<P> pieces() {
        return pieces;
    }

    /** Takes up a state that was copied at a decision of this battle or a twin. */
    public final void restore(State copy) {
        state.copyFrom(copy);
        run();
    }

    /** Becomes the battle as a seat may see it. A watcher's seat is null. */
    public final void mirror(Battle<?> real, @Nullable Side seat) {
        state.copyFrom(real.state);
        state.hideFrom(seat);
        follow(real);
        run();
    }

    /** The state has just been copied from another battle, whose indexes over it may be taken too. */
    protected void follow(Battle<?> real) {}

    public final Snapshot snapshot() {
        return new Snapshot(Cells.of(state), pending());
    }

    /** The agenda as a snapshot has it. */
    public final List<Snapshot.Pending> pending() {
        return Snapshot.pending(state, stepNames, pieces);
    }

    public final void restore(Snapshot snapshot) {
        snapshot.restore(state, stepNames, pieces);
        if (state.agenda().isEmpty() && !isOver()) {
            throw new BadInput("the saved battle is not over, but has nothing left to do");
        }
        run();
    }

    /** A digest of the whole position. */
    public final long signature() {
        return Cells.signature(state);
    }
}
