package acies.table.game;

import acies.engine.play.Event;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Brings late units on to the table whole: at their own place if it is free, or else at the nearest beside it. */
final class Reinforcements {
    private static final Event.Kind ARRIVES = new Event.Kind("arrives", "{piece} come on to the table.");
    private static final int STEP = 20 * Box.MM;

    /** A unit that finds no room within so many steps to either hand waits for its next turn. */
    private static final int STEPS = 30;

    private final TableBattle<?> battle;
    private final Table<?> table;

    /** Leaders come last, so that those who ride with a unit find it there. */
    private final List<List<Stand>> units;

    Reinforcements(TableBattle<?> battle) {
        this.battle = battle;
        this.table = battle.table();
        Map<Integer, List<Stand>> late = new LinkedHashMap<>();
        battle.pieces().stream()
                .filter(piece -> piece.badge().arrives() > 0)
                .sorted(Comparator.comparing(Stand::isLeader))
                .forEach(piece -> late.computeIfAbsent(piece.badge().unit(), unit -> new ArrayList<>())
                        .add(piece));
        this.units = List.copyOf(late.values());
    }

    void bringOn(Side side) {
        for (List<Stand> unit : units) {
            Stand first = unit.get(0);
            if (first.side() == side && table.awaits(first) && first.badge().arrives() <= battle.turn()) {
                if (first.isLeader()) {
                    bringOn(first);
                } else {
                    bringOn(unit);
                }
            }
        }
    }

    private void bringOn(Stand leader) {
        Stand host = leader.badge().host() < 0
                ? null
                : battle.pieces().get(leader.badge().host());
        if (host == null || !table.awaits(host)) {
            table.place(leader, start(leader, 0));
            if (host != null && table.has(host)) {
                table.join(leader, host);
            }
            battle.tell(ARRIVES, leader);
        }
    }

    private void bringOn(List<Stand> unit) {
        for (int tried = 0; tried <= 2 * STEPS; tried++) {
            int aside = (tried % 2 == 0 ? -STEP : STEP) * ((tried + 1) / 2);
            if (unit.stream().allMatch(piece -> isFree(piece, start(piece, aside)))) {
                unit.forEach(piece -> table.place(piece, start(piece, aside)));
                battle.tell(ARRIVES, unit, null, 0);
                return;
            }
        }
    }

    /** Where the armies have changed edges, so have their reinforcements. */
    private Box start(Stand piece, int aside) {
        Box written = piece.badge().start();
        Box start = table.home(piece.side())
                        == battle.scenario().force(piece.side()).home()
                ? written
                : written.turned();
        return start.moved(start.facing(), 0, aside);
    }

    private boolean isFree(Stand piece, Box start) {
        return table.hasRoom(piece, start)
                && table.near(start, 0, piece.side().enemy()).stream()
                        .noneMatch(enemy -> table.box(enemy).touches(start));
    }
}
