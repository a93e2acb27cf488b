package acies.record.journal;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.engine.dice.WatchedDice;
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
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A battle in play, with its journal. For one thread at a time. */
public final class Game {
    private static final Event.Kind CONCEDES = new Event.Kind("concedes", "The battle is conceded by {side}.");

    private final Staging staging;
    private final Heading heading;
    private final TableBattle<?> battle;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Integer> faces = new ArrayList<>();
    private Dice dice;
    private Scribe scribe;

    private Game(Staging staging, long seed, String playerA, String playerB) {
        this.staging = staging;
        this.dice = new SeededDice(Seeds.dice(seed));
        this.battle = staging.setup().open(new WatchedDice(sides -> dice.roll(sides), face -> faces.add(face.value())));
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
        String refusal = battle.check(order);
        if (refusal != null) {
            throw new BadInput(refusal);
        }
        Side side = Objects.requireNonNull(battle.decision()).side();
        if (!intent.isEmpty()) {
            scribe.quote(side, intent);
        }
        try {
            battle.submit(order);
            return write(side, WrittenOrder.of(order));
        } catch (RuntimeException failure) {
            rewind(entries.size());
            throw new IllegalStateException(
                    "The rules failed over the order "
                            + Words.quote(order.verb().id()),
                    failure);
        }
    }

    public Entry concede(Side side) {
        if (battle.isOver()) {
            throw new BadInput("The battle is over.");
        }
        battle.end(side.enemy(), Verdict.Cause.CONCEDED);
        battle.state().agenda().clear();
        battle.tell(CONCEDES, side, 0);
        return write(side, WrittenOrder.CONCEDE);
    }

    /** Goes back to when the journal had so many entries, dice and all. */
    public void rewind(int count) {
        restore(journal().upTo(count));
    }

    /** Becomes what a journal of this same game records. */
    public void restore(Journal journal) {
        dice = SeededDice.resumed(Seeds.dice(heading.seedNumber()), journal.diceRolled());
        faces.clear();
        entries.clear();
        entries.addAll(journal.entries());
        Snapshot snapshot = journal.snapshot();
        // Newer rules may no longer ask the saved question, and run on. The scribe must see what they then do.
        Cells.restore(battle.state(), snapshot.cells());
        scribe = new Scribe(battle, snapshot.agenda());
        battle.restore(snapshot);
    }

    private Entry write(@Nullable Side side, @Nullable WrittenOrder order) {
        Entry entry = scribe.write(side, order, faces);
        faces.clear();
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

    /** The game so far. Later orders do not change it. */
    public Journal journal() {
        return new Journal(heading, entries);
    }
}
