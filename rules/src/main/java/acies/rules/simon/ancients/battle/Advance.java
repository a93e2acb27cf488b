package acies.rules.simon.ancients.battle;

import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.move.March;
import acies.table.troops.Table;
import java.util.List;

/** Carries out a move or a charge, with what it does to the light troops and commanders in its way. */
record Advance(AncientBattle battle, Order order) {
    void make(March march) {
        Table<Unit> table = battle.table();
        Unit lead = table.own(order.piece());
        Side enemy = lead.side().enemy();
        List<Unit> runOver = battle.skirmish.out(enemy);
        runOver.removeIf(light -> !lead.isFormed() || !reaches(march, light));
        Point from = table.centre(lead);
        march.commit();
        for (Unit leader : table.leaders(lead.side())) {
            Unit host = table.host(leader);
            if (host != null && order.pieces().contains(host)) {
                battle.state().set(AncientSlots.ACTED, leader, true);
            }
        }
        if (order.target() != null) {
            battle.tell(Events.CHARGED, order.pieces(), order.target(), 0);
        } else {
            int distance = (int) from.distanceTo(table.centre(lead));
            battle.tell(lead.isLeader() ? Events.RODE : Events.MOVED, order.pieces(), null, distance);
        }
        for (Unit light : runOver) {
            battle.skirmish.runOver(light, table.nearest(light, lead.side(), order.pieces()::contains));
        }
        // Light troops caught by their own kind stand and fight, and are no longer waiting to retire.
        for (Unit light : battle.skirmish.out(enemy)) {
            if (battle.contacts.isEngaged(light)) {
                battle.state().set(AncientSlots.TARGET, light, null);
            }
        }
        for (Unit leader : table.leaders(enemy)) {
            if (!lead.isLeader() && table.has(leader) && table.host(leader) == null && reaches(march, leader)) {
                battle.losses.takeRefuge(leader);
            }
        }
    }

    /** Whether the march ends against a piece or, before it is made, would pass through it. */
    private boolean reaches(March march, Unit piece) {
        Table<Unit> table = battle.table();
        Box box = table.box(piece);
        if (march.boxes().stream().anyMatch(box::touches)) {
            return true;
        }
        March path = new March(table, march.pieces());
        for (int i = 0; !piece.isLeader() && i < order.legs().size(); i++) {
            Leg leg = order.legs().get(i);
            if (piece.equals(
                    path.look(leg, (mover, other) -> !other.equals(piece)).troops())) {
                return true;
            }
            path.take(leg);
        }
        return false;
    }
}
