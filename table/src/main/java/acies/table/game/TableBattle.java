package acies.table.game;

import acies.engine.dice.Dice;
import acies.engine.play.Battle;
import acies.engine.play.Event;
import acies.engine.state.Layout;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.scenario.Scenario;
import acies.table.troops.Badge;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.List;

/** A battle on a table. A ruleset extends it, and gives it a layout that extends {@link Table#LAYOUT}. */
public abstract class TableBattle<P extends Stand> extends Battle<P> {
    private static final Event.Kind ARRIVES = new Event.Kind("arrives", "{piece} come on to the table.");

    private final Scenario scenario;
    private final Table<P> table;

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

    public final Scenario scenario() {
        return scenario;
    }

    public final Table<P> table() {
        return table;
    }

    /** The ground along a side's own edge that it may deploy on. */
    public final Box zone(Side side) {
        return scenario.zone(table.home(side));
    }

    /** Brings on a side's reinforcements that are due, where their place is free. Call it once in each of its turns. */
    public final void reinforce(Side side) {
        for (P piece : pieces()) {
            Badge badge = piece.badge();
            if (piece.side() == side && table.awaits(piece) && badge.arrives() <= turn()) {
                Box start = table.home(side) == scenario.force(side).home()
                        ? badge.start()
                        : badge.start().turned();
                if (piece.isLeader() || isFree(piece, start)) {
                    table.place(piece, start);
                    tell(ARRIVES, piece);
                }
            }
        }
    }

    private boolean isFree(P piece, Box start) {
        return table.hasRoom(piece, start)
                && table.troops(piece.side().enemy(), enemy -> table.box(enemy).touches(start))
                        .isEmpty();
    }
}
