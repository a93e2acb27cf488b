package acies.table.umpire;

import acies.engine.dice.Dice;
import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.play.Task;
import acies.engine.procedure.Ending;
import acies.engine.procedure.Unasked;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.table.game.TableBattle;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import acies.table.troops.Temperament;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a ruleset is umpired. It wraps a battle of play whose pieces never move: it replaces the steps that need a table
 * with {@link Stage}s, names the actions that the players may resolve, and says what its rosters hold.
 */
public abstract class Umpire<P extends Stand> {
    /** The battle's own dice, which are never asked: the players throw for every roll. */
    protected static final Dice NO_DICE = sides -> {
        throw new IllegalStateException("A die was rolled outside a procedure");
    };

    /**
     * Something that the players may resolve.
     *
     * @param secret whether it is for one side's eyes. It can then be done only where a phase offers it
     */
    public record Action(String id, String title, boolean secret, Consumer<Side> work) {}

    private final TableBattle<P> battle;
    private final Desk desk;
    private final State notes;
    private final Fights<P> fights;
    private final Map<String, Action> actions = new LinkedHashMap<>();
    private @Nullable Solo solo;

    /** The layout is of what only the umpire remembers: {@link Fights#LAYOUT}, or one that extends it. */
    protected Umpire(TableBattle<P> battle, Desk desk, Layout layout) {
        this.battle = battle;
        this.desk = desk;
        this.notes = new State(layout, battle.pieces());
        this.fights = new Fights<>(notes, battle.table());
    }

    /** Names the actions, and replaces the steps that need a table. */
    protected abstract void arrange();

    /** What it is and how it stands, in a line. */
    public abstract String describe(P piece);

    public abstract List<Track> tracks(P piece);

    public abstract List<Track> tracks(Side side);

    /** Who would win if night fell now, or null for a draw. */
    public abstract @Nullable Side leader();

    /** The rows of a side's roster. */
    public List<P> roster(Side side) {
        return Stream.concat(table().leaders(side).stream(), table().army(side).stream())
                .toList();
    }

    /** The bases that it would bring to another battle. */
    public int survivors(P piece) {
        return table().isGone(piece) ? 0 : 1;
    }

    /** Whether it could be given an order to move. */
    protected boolean isFree(P piece) {
        return !fights.isEngaged(piece);
    }

    /** Whether it has harm that a rest would mend. */
    protected boolean isWorn(P piece) {
        return false;
    }

    /** Gives a group of the side that the umpire plays its order. */
    protected void order(List<P> group, Intent intent) {
        desk.instruct(group, intent.text());
    }

    /** A leader joins a unit. */
    protected void join(P leader, P host) {
        table().join(leader, host);
        desk.log(leader.side(), leader.name() + " joins " + host.name() + ".");
    }

    /** Settles a dispute by the 50% rule. */
    protected Side dispute() {
        Cast cast = Cast.of("a", new Piece(0, "a", Side.A, desk.name(Side.A)))
                .and("b", new Piece(0, "b", Side.B, desk.name(Side.B)));
        return battle.resolve(new Roll<>(new Dispute(), new Unasked(), Side.A, cast)) == Ending.A ? Side.A : Side.B;
    }

    public final TableBattle<P> battle() {
        return battle;
    }

    public final Table<P> table() {
        return battle.table();
    }

    public final Desk desk() {
        return desk;
    }

    public final State notes() {
        return notes;
    }

    public final Fights<P> fights() {
        return fights;
    }

    /** The umpire as that side's player, or null if a person plays it. */
    public final @Nullable Solo solo(Side side) {
        if (solo == null || solo.side() != side) {
            return null;
        }
        Temperament given = Objects.requireNonNullElse(
                battle.scenario().force(side).temperament(), battle.tactics().temperament(side));
        return solo.temperament() == null ? new Solo(side, given, solo.seed()) : solo;
    }

    final void play(@Nullable Solo side) {
        solo = side;
    }

    /** An action that is a roll takes the id of its procedure, and the procedure's keys for its picks and blanks. */
    public final void action(String id, String title, Consumer<Side> work) {
        actions.put(id, new Action(id, title, false, work));
    }

    public final void secretAction(String id, String title, Consumer<Side> work) {
        actions.put(id, new Action(id, title, true, work));
    }

    public final Map<String, Action> actions() {
        return Collections.unmodifiableMap(actions);
    }

    /** Puts a phase in place of a step of play. */
    public final void stage(String step, Function<Side, Stage> phase) {
        stage(step, side -> {}, phase);
    }

    /** The same, with something to be done as it opens. */
    public final void stage(String step, Consumer<Side> opening, Function<Side, Stage> phase) {
        Step stage = battle.question("umpire-stage-" + step, task -> phase.apply(task.side()));
        instead(step, task -> {
            stage.push(task.side());
            opening.accept(task.side());
        });
    }

    /** Puts other work in place of a step of play. */
    public final void instead(String step, Consumer<Task<P>> work) {
        battle.replace(step, battle.step("umpire-" + step, work));
    }

    /** Steps that are only about where things stand. */
    public final void skip(String... steps) {
        for (String step : steps) {
            instead(step, task -> {});
        }
    }

    /** A phase of movement, with what any ruleset offers in one. */
    public final Stage moves(Side side, String title, String text) {
        return new Stage(side, title, text)
                .offerIf(solo(side) != null, Offices.ORDERS, "Orders for " + desk.name(side));
    }

    /** Offers each fight that is known of and has had no round in this phase. Its sides are picked as a and b. */
    public final Stage withFights(Stage stage, String action) {
        for (Fights.Fight<P> fight : fights.due(stage.side())) {
            stage.offer(
                    action,
                    stage.side(),
                    Labels.names(fight.ours()) + " against " + Labels.names(fight.theirs()),
                    Map.of("a", Desk.ids(fight.ours()), "b", Desk.ids(fight.theirs())));
        }
        return stage;
    }

    /** Whether it is on the table, and whether it is still in contact. */
    public final List<Track> presence(P piece) {
        List<Track> tracks = new ArrayList<>();
        tracks.add(Track.flag("On the table", () -> table().has(piece), there -> {
            if (there) {
                table().place(piece, piece.badge().start());
            } else {
                table().remove(piece);
            }
        }));
        if (fights.isEngaged(piece)) {
            tracks.add(Track.flag("In contact", () -> fights.isEngaged(piece), still -> fights.part(piece)));
        }
        return tracks;
    }
}
