package acies.table.game;

import acies.engine.dice.Dice;
import acies.engine.play.Battle;
import acies.engine.state.Layout;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.scenario.Objective;
import acies.table.scenario.Scenario;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A battle on a table. A ruleset extends it, and gives it a layout that extends {@link Table#LAYOUT}. */
public abstract class TableBattle<P extends Stand> extends Battle<P> {
    private final Scenario scenario;
    private final Table<P> table;

    // Both are made when first wanted, and hold nothing that changes.
    private @Nullable Objectives objectives;
    private @Nullable Reinforcements reinforcements;

    private @Nullable BiPredicate<Objective, List<? extends Stand>> witness;

    protected TableBattle(Layout layout, Scenario scenario, List<P> pieces, Dice dice) {
        super(layout, pieces, dice);
        this.scenario = scenario;
        this.table = new Table<>(state(), scenario.ground(), pieces);
    }

    /** Sets the ruleset's own slots and pushes its first steps. The troops are already on the table. */
    protected abstract void open();

    public abstract Tactics tactics();

    public abstract Appearance appearance();

    /** The turn at whose end night falls. */
    public abstract int lastTurn();

    @Override
    protected final void begin() {
        Side.BOTH.forEach(side -> table.setHome(side, scenario.force(side).home()));
        for (P piece : pieces()) {
            if (piece.badge().arrives() == 0) {
                table.place(piece, piece.badge().start());
            } else {
                table.await(piece);
            }
        }
        for (P piece : pieces()) {
            if (piece.badge().host() >= 0
                    && table.has(piece)
                    && table.has(pieces().get(piece.badge().host()))) {
                table.join(piece, pieces().get(piece.badge().host()));
            }
        }
        open();
    }

    @Override
    protected final void follow(Battle<?> real) {
        if (real instanceof TableBattle<?> twin) {
            table.follow(twin.table);
        }
    }

    /** Sets every piece out, reinforcements too, to be looked at and not to be played. */
    public final void parade() {
        begin();
        pieces().stream()
                .filter(table::awaits)
                .forEach(piece -> table.place(piece, piece.badge().start()));
    }

    public final Scenario scenario() {
        return scenario;
    }

    public final Table<P> table() {
        return table;
    }

    /** The ground along a side's own edge that it may deploy on. */
    public final Box zone(Side side) {
        Box zone = scenario.zone(side);
        return table.home(side) == scenario.force(side).home() ? zone : zone.turned();
    }

    /** Brings on a side's reinforcements that are due. Call it once in each of its turns. */
    public final void reinforce(Side side) {
        if (reinforcements == null) {
            reinforcements = new Reinforcements(this);
        }
        reinforcements.bringOn(side);
    }

    /** Applies the scenario's own victory conditions. Call it at the end of each turn, after the ruleset's own. */
    public final void judgeObjectives() {
        objectives().judge();
    }

    /** With real figures, only the players can say whether any of some pieces stand on an objective. */
    public final void judgeGroundBy(BiPredicate<Objective, List<? extends Stand>> players) {
        witness = players;
    }

    final @Nullable BiPredicate<Objective, List<? extends Stand>> witness() {
        return witness;
    }

    /** The ground that a piece's unit is told off to take, or null. It guides the bots and binds no one. */
    public final Objective.@Nullable Area goal(Stand piece) {
        return scenario.victory().objectives().isEmpty() ? null : objectives().goal(piece);
    }

    private Objectives objectives() {
        if (objectives == null) {
            objectives = new Objectives(this);
        }
        return objectives;
    }
}
