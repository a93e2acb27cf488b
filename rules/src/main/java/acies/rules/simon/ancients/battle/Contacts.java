package acies.rules.simon.ancients.battle;

import acies.engine.play.Roll;
import acies.rules.simon.ancients.procedure.Blows;
import acies.rules.simon.ancients.procedure.Fighter;
import acies.rules.simon.ancients.procedure.Melee;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.troops.Table;
import java.util.List;
import java.util.function.Predicate;

/** Who is in melee with whom: enemies that share some edge, where it is the front of at least one. */
record Contacts(AncientBattle battle) {
    List<Unit> opponents(Unit unit) {
        Table<Unit> table = battle.table();
        List<Unit> touching = table.within(unit, 0, unit.side().enemy());
        if (!touching.isEmpty()) {
            Box box = table.box(unit);
            touching.removeIf(enemy -> !fight(box, table.box(enemy)));
        }
        return touching;
    }

    static boolean fight(Box one, Box other) {
        return one.contact(other) > 0
                && (one.edgeToward(other) == Aspect.FRONT || other.edgeToward(one) == Aspect.FRONT);
    }

    boolean isEngaged(Unit unit) {
        return !unit.isLeader() && !opponents(unit).isEmpty();
    }

    /** The melee of two units, were they to stand in these places. */
    Roll<Melee.Pair, Blows> survey(Unit a, Box placeOfA, Unit b, Box placeOfB, Predicate<Unit> busy) {
        Melee.Pair pair = new Melee.Pair(
                fighter(a, placeOfA, placeOfB, busy.test(a)), fighter(b, placeOfB, placeOfA, busy.test(b)));
        return battle.procedures.melee().between(a, b, pair);
    }

    private Fighter fighter(Unit unit, Box own, Box enemy, boolean busy) {
        boolean flank = own.edgeToward(enemy) == Aspect.FRONT && enemy.edgeToward(own) != Aspect.FRONT;
        return new Fighter(unit.type(), flank, battle.table().ground().isUphill(own.centre(), enemy.centre()), busy);
    }
}
