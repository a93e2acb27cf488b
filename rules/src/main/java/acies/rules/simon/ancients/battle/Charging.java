package acies.rules.simon.ancients.battle;

import acies.engine.play.Leg;
import acies.engine.play.Roll;
import acies.rules.simon.ancients.procedure.Charge;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.ground.TerrainKind;
import acies.table.move.March;
import acies.table.move.Move;
import acies.table.move.Route;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The charge of a unit, or of a group as one, at an enemy unit. */
record Charging(AncientBattle battle, List<Unit> body, Unit target) {
    private Table<Unit> table() {
        return battle.table();
    }

    private Stride stride() {
        return new Stride(battle, Stride.Kind.CHARGE, body.get(0));
    }

    /** A charge must bring at least half a stand into contact. */
    private int grip() {
        return battle.numbers.standWidth / 2;
    }

    /** The legs of a legal charge, or null. */
    @Nullable
    List<Leg> find() {
        Move move = refuseTarget() == null ? new Route(table(), body, stride()).meeting(target, grip()) : null;
        return move == null || refuseContacts(move.march()) != null ? null : move.legs();
    }

    @Nullable
    String refuse(List<Leg> legs) {
        Move move = new Move(table(), body, stride());
        String refusal = refuseTarget();
        if (refusal == null) {
            refusal = move.follow(legs);
        }
        if (refusal != null) {
            return refusal;
        }
        return move.meet(target, grip()) ? refuseContacts(move.march()) : "The charge does not reach its target.";
    }

    private @Nullable String refuseTarget() {
        Unit lead = body.get(0);
        if (lead.isLeader() || target.isLeader() || !target.isEnemyOf(lead)) {
            return "Units charge enemy units.";
        }
        return lead.isFormed() && battle.isOut(target)
                ? "Light troops left out are run over, not charged: move on to them."
                : null;
    }

    /** A charge may meet its target's neighbours too, and must be legal against each. */
    private @Nullable String refuseContacts(March march) {
        for (int i = 0; i < body.size(); i++) {
            Box place = march.boxes().get(i);
            for (Unit enemy : table().near(place, 0, target.side())) {
                String refusal = refuseContact(body.get(i), place, enemy);
                if (refusal != null) {
                    return refusal;
                }
            }
        }
        return null;
    }

    private @Nullable String refuseContact(Unit unit, Box place, Unit enemy) {
        Box box = table().box(enemy);
        if (!Contacts.fight(place, box) || (unit.isFormed() && battle.isOut(enemy))) {
            return null;
        }
        if (box.edgeToward(place) != Aspect.FRONT && box.ahead(table().centre(unit)) > box.halfDepth()) {
            return "To charge a flank or the rear, a unit must start behind the line of the enemy's front.";
        }
        return battle.procedures
                .chargeBans()
                .against(() -> new Charge(
                        unit.type(),
                        enemy.type(),
                        table().isIn(enemy, TerrainKind::cover),
                        table().isIn(enemy, TerrainKind::rough)));
    }

    /** Where a legal charge ends, squared up to its target. */
    March march(List<Leg> legs) {
        Move move = new Move(table(), body, stride());
        move.retrace(legs);
        move.meet(target, grip());
        return move.march();
    }

    /** The melee of each unit that meets the target, which strikes back only once. */
    List<Roll<?, ?>> forecast(List<Leg> legs) {
        List<Roll<?, ?>> rolls = new ArrayList<>();
        Box enemy = table().box(target);
        List<Box> ends = march(legs).boxes();
        for (int i = 0; i < ends.size(); i++) {
            if (Contacts.fight(ends.get(i), enemy)) {
                boolean busy = !rolls.isEmpty() || battle.contacts.isEngaged(target);
                rolls.add(battle.contacts.survey(
                        body.get(i), ends.get(i), target, enemy, unit -> busy && unit.equals(target)));
            }
        }
        return rolls;
    }
}
