package acies.rules.suite;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Fights a battle, and after every order makes sure of what must always hold. */
public final class RandomPlay {
    private static final int MOST_ORDERS = 50_000;

    private RandomPlay() {}

    /** The watcher sees each decision before it is answered. */
    public static TableBattle<?> fight(
            Setup setup, BotKind kind, long seed, Consumer<Event> listener, BiConsumer<TableBattle<?>, Order> watcher) {
        TableBattle<?> battle = setup.open(new SeededDice(Seeds.dice(seed)));
        battle.listen(listener);
        Seat a = new Seat(setup, Side.A, kind, seed);
        Seat b = new Seat(setup, Side.B, kind, seed);
        Order order = Order.DONE;
        Box[] checked = new Box[battle.pieces().size()];
        try {
            battle.start();
            for (int orders = 0; !battle.isOver(); orders++) {
                if (orders > MOST_ORDERS || battle.turn() > battle.lastTurn()) {
                    throw new AssertionError("the battle does not end");
                }
                order = battle.decision().side().of(a, b).choose(battle);
                watcher.accept(battle, order);
                battle.submit(order);
                checkPlaces(battle, checked);
            }
        } catch (RuntimeException | AssertionError failure) {
            throw new AssertionError(
                    "%s, %s bots, seed %d, turn %d, %s: %s"
                            .formatted(
                                    battle.scenario().story().title(), kind.id(), seed, battle.turn(), order, failure),
                    failure);
        }
        return battle;
    }

    public static TableBattle<?> fight(Setup setup, BotKind kind, long seed) {
        return fight(setup, kind, seed, null, (battle, order) -> {});
    }

    static void checkPlaces(TableBattle<?> battle) {
        checkPlaces(battle, new Box[battle.pieces().size()]);
    }

    /** Troops that stand where they were last checked need no second look. */
    private static void checkPlaces(TableBattle<?> battle, Box[] checked) {
        Table<?> table = battle.table();
        for (Stand piece : battle.pieces()) {
            Box box = table.has(piece) && !piece.isLeader() ? table.box(piece) : null;
            if (box != null && !box.equals(checked[piece.index()])) {
                Stand other = table.overlapped(box, List.of(piece));
                if (other != null) {
                    throw new AssertionError(piece + " overlaps " + other);
                }
                if (!table.ground().holds(box)) {
                    throw new AssertionError(piece + " is off the table or on impassable ground");
                }
            }
            checked[piece.index()] = box;
        }
    }
}
