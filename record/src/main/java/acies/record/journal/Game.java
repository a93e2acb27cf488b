package acies.record.journal;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Snapshot;
import acies.engine.play.Verdict;
import acies.engine.state.Cells;
import acies.engine.state.Side;
import acies.record.library.Library;
import acies.record.library.Staging;
import acies.table.game.TableBattle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A battle in play, with its journal. For one thread at a time. */
public final class Game {
    private static final Event.Kind CONCEDES = new Event.Kind("concedes", "The battle is conceded by {side}.");

    private static final Event.Kind AGREES = new Event.Kind("agrees-a-draw", "The two sides agree to a draw.");

    private final Staging staging;
    private final Heading heading;
    private final TableBattle<?> battle;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Happening> events = new ArrayList<>();
    private final Cup dice;
    private Scribe scribe;

    private Game(Staging staging, long seed, String playerA, String playerB) {
        this.staging = staging;
        this.dice = new Cup(seed);
        this.battle = staging.setup().open(dice);
        this.heading = Heading.of(staging, seed, playerA, playerB, battle.pieces());
        this.scribe = new Scribe(battle, List.of());
        battle.listen(event -> scribe.hear(event));
    }

    /** Runs to the first decision. A player is {@link Heading#HUMAN} or a bot's id. */
    public static Game start(Staging staging, long seed, String playerA, String playerB) {
        Game game = new Game(staging, seed, playerA, playerB);
        game.battle.start();
        game.write(null, null);
        return game;
    }

    /** Takes a game up from its last position. No earlier order is run again. */
    public static Game resume(Library library, Journal journal) {
        Heading heading = journal.heading();
        Game game = new Game(
                heading.stage(library),
                heading.seedNumber(),
                heading.a().player(),
                heading.b().player());
        game.restore(journal);
        return game;
    }

    /** Carries out an order. If it is refused, or the rules fail over it, nothing changes. */
    public Entry give(Order order) {
        return give(order, "");
    }

    /** The intent is what a bot says that it is trying, for the log; or empty. */
    public Entry give(Order order, String intent) {
        return give(order, intent, Map.of());
    }

    /** With the faces that players rolled, by their place among the order's dice. */
    public Entry give(Order order, String intent, Map<Integer, Integer> typed) {
        String refusal = battle.check(order);
        if (refusal != null) {
            throw new BadInput(refusal);
        }
        Side side = Objects.requireNonNull(battle.decision()).side();
        if (!intent.isEmpty()) {
            scribe.quote(side, intent);
        }
        dice.begin(typed);
        try {
            battle.submit(order);
            return write(side, WrittenOrder.of(order));
        } catch (RuntimeException failure) {
            rewind(entries.size());
            if (failure instanceof BadInput && !typed.isEmpty()) {
                throw failure;
            }
            throw new IllegalStateException(
                    "The rules failed over the order "
                            + Words.quote(order.verb().id()),
                    failure);
        }
    }

    public Entry concede(Side side) {
        end(side.enemy(), Verdict.Cause.CONCEDED);
        battle.tell(CONCEDES, side, 0);
        return write(side, WrittenOrder.CONCEDE);
    }

    public Entry agreeADraw() {
        end(null, Verdict.Cause.AGREED);
        battle.tell(AGREES, null, 0);
        return write(null, WrittenOrder.DRAW);
    }

    private void end(@Nullable Side winner, Verdict.Cause cause) {
        if (battle.isOver()) {
            throw new BadInput("The battle is over.");
        }
        battle.end(winner, cause);
        battle.state().agenda().clear();
    }

    /** Goes back to when the journal had so many entries, dice and all. */
    public void rewind(int count) {
        restore(journal().upTo(count));
    }

    /** Becomes what a journal of this same game records. */
    public void restore(Journal journal) {
        dice.resume(journal.diceRolled());
        events.clear();
        events.addAll(journal.events());
        entries.clear();
        entries.addAll(journal.entries());
        Snapshot snapshot = journal.snapshot();
        // Newer rules may no longer ask the saved question, and run on. The scribe must see what they then do.
        Cells.restore(battle.state(), snapshot.cells());
        scribe = new Scribe(battle, snapshot.agenda());
        battle.restore(snapshot);
    }

    private Entry write(@Nullable Side side, @Nullable WrittenOrder order) {
        Entry entry = scribe.write(side, order, dice);
        dice.begin(Map.of());
        events.addAll(entry.events());
        entries.add(entry);
        return entry;
    }

    /** The real battle, secrets and all. Give it orders only through this game. */
    public TableBattle<?> battle() {
        return battle;
    }

    public Staging staging() {
        return staging;
    }

    public Heading heading() {
        return heading;
    }

    long diceRolled() {
        return dice.rolled();
    }

    public int length() {
        return entries.size();
    }

    /** A view, which later orders change. */
    public List<Happening> events() {
        return Collections.unmodifiableList(events);
    }

    /** How many events there were when the journal had so many entries. */
    public int eventsUpTo(int count) {
        return events.size()
                - entries.subList(count, entries.size()).stream()
                        .mapToInt(entry -> entry.events().size())
                        .sum();
    }

    /** The game so far. Later orders do not change it. */
    public Journal journal() {
        return new Journal(heading, entries);
    }
}
