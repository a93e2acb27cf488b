package acies.rules.simon.ancients.battle;

import acies.engine.play.Event;
import acies.rules.simon.ancients.procedure.Tests;
import acies.rules.simon.common.Sheets;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.troops.Table;
import java.util.List;

/** What hits and falling back do to a unit. */
record Losses(AncientBattle battle) {
    /** One attack: its hits cross boxes off, and the unit then rolls once to survive. */
    void strike(Unit unit, int hits) {
        strike(unit, hits, 0);
    }

    /** An attack that leaves a stand and a box, whatever is rolled. */
    void maul(Unit unit, int hits) {
        strike(unit, hits, 1);
    }

    private void strike(Unit unit, int hits, int spared) {
        if (hits == 0 || !battle.table().has(unit)) {
            return;
        }
        Sheets sheets = battle.sheets;
        sheets.hit(unit, hits, spared);
        if (sheets.boxesLeft(unit) > 0
                && battle.procedures
                        .survive()
                        .passes(battle, unit, new Tests.Struck(sheets.highest(unit), unit.type()))) {
            return;
        }
        sheets.fail(unit, spared);
        int left = Math.max(spared, battle.stands(unit) - 1);
        if (sheets.isDestroyed(unit, left)) {
            remove(unit, Events.DESTROYED);
        } else if (left < battle.stands(unit)) {
            loseStand(unit, left);
        }
    }

    private void loseStand(Unit unit, int left) {
        battle.state().add(AncientSlots.STANDS_LOST, unit, 1);
        battle.state().set(AncientSlots.MUST_TEST, unit, true);
        Box smaller = battle.table().box(unit).reshaped(unit.files(left) * battle.numbers.standWidth, unit.depth(left));
        battle.table().place(unit, smaller);
        battle.tell(Events.STAND_LOST, unit, null, left);
    }

    private void remove(Unit unit, Event.Kind how) {
        Table<Unit> table = battle.table();
        List<Unit> riders = table.leaders(unit.side()).stream()
                .filter(leader -> unit.equals(table.host(leader)))
                .toList();
        table.remove(unit);
        battle.state().set(AncientSlots.STANDS_LOST, unit, unit.spec().bases());
        battle.state().set(AncientSlots.TARGET, unit, null);
        battle.tell(how, unit);
        for (Unit leader : riders) {
            if (battle.procedures.escape().passes(battle, leader, new Tests.Escape(unit.type()))) {
                takeRefuge(leader);
            } else {
                table.remove(leader);
                battle.tell(Events.COMMANDER_LOST, leader, unit, 0);
            }
        }
    }

    /** A commander in danger rides to the nearest formed unit of his side. */
    void takeRefuge(Unit leader) {
        Unit refuge = battle.figures.refuge(leader);
        if (refuge != null) {
            battle.table().join(leader, refuge);
            battle.tell(Events.JOINED, leader, refuge, 0);
        }
    }

    /** Troops that go over the table's edge are lost. */
    void fallBack(Unit unit, int bearing, int distance) {
        if (battle.table().has(unit) && distance > 0 && !battle.figures.fallBack(unit, bearing, distance)) {
            remove(unit, Events.LEFT_TABLE);
        }
    }

    /** The way that a unit falls back: straight away from an enemy on its flank or rear alone, or else to its rear. */
    int wayBack(Unit unit) {
        Box box = battle.table().box(unit);
        Aspect pressed = null;
        for (Unit enemy : battle.contacts.opponents(unit)) {
            pressed = pressed == Aspect.FRONT
                    ? pressed
                    : box.edgeToward(battle.table().box(enemy));
        }
        return Facing.opposite(pressed == null ? box.facing() : pressed.bearing(box.facing()));
    }
}
