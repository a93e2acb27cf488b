package acies.rules.spqr.battle;

import acies.engine.form.Form;
import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.rules.spqr.procedure.Charge;
import acies.rules.spqr.procedure.Fighter;
import acies.rules.spqr.procedure.Melee;
import acies.rules.spqr.procedure.Shoot;
import acies.rules.spqr.troops.Unit;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Feature;
import acies.table.ground.TerrainKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Reads the situations of combat off the table. */
final class Survey extends Chapter {
    Survey(SpqrBattle battle) {
        super(battle);
    }

    /** A round of close combat as things stand. */
    Roll<Melee.Situation, Melee.Result> melee(Base attacker, Base defender, List<Base> supports) {
        return melee(attacker, defender, supports, this::inContact);
    }

    /** The function describes a base as it stands against an enemy. */
    Roll<Melee.Situation, Melee.Result> melee(
            Base attacker, Base defender, List<Base> supports, BiFunction<Base, Base, Fighter> fighter) {
        Fighter a = fighter.apply(attacker, defender);
        Fighter b = fighter.apply(defender, attacker);
        List<Fighter> helping = new ArrayList<>(supports.size());
        for (Base support : supports) {
            helping.add(fighter.apply(support, defender));
        }
        boolean first =
                !defender.equals(state.get(Slots.FOE, attacker)) && !attacker.equals(state.get(Slots.FOE, defender));
        Melee.Situation fight = new Melee.Situation(a, b, helping, first, false);
        return new Roll<>(
                procedures.melee(),
                fight,
                attacker.side(),
                Cast.of("a", attacker).and("b", defender).and("support", supports));
    }

    /** The first round if a base, standing in a box, went straight on into an enemy. */
    Roll<Melee.Situation, Melee.Result> meeting(Base attacker, Box from, Base defender, boolean charging) {
        Box target = table.box(defender);
        int angle = Math.abs(Facing.between(from.facing(), Facing.opposite(target.facing())));
        boolean flanked = angle > Facing.QUARTER / 2 && isOutside(target, from);
        int slope = table.ground().slope(from.centre(), target.centre());
        return firstRound(
                attacker,
                fighter(attacker, charging, slope > 0, false, defence(from.centre(), target.centre())),
                defender,
                fighter(defender, false, slope < 0, flanked, defence(target.centre(), from.centre())));
    }

    /** The first round front to front, on the ground that the defender holds. */
    Roll<Melee.Situation, Melee.Result> clash(Base attacker, Base defender) {
        Box target = table.box(defender);
        boolean charging = status.levels(attacker) == 0 && !status.isColumn(attacker);
        return meeting(
                attacker,
                target.movedTo(target.point(target.depth(), 0), Facing.opposite(target.facing())),
                defender,
                charging);
    }

    private Roll<Melee.Situation, Melee.Result> firstRound(Base attacker, Fighter a, Base defender, Fighter b) {
        return new Roll<>(
                procedures.melee(),
                new Melee.Situation(a, b, List.of(), true, false),
                attacker.side(),
                Cast.of("a", attacker).and("b", defender));
    }

    private Fighter inContact(Base base, Base enemy) {
        return fighter(
                base,
                state.is(Slots.CHARGING, base),
                table.isUphill(base, enemy),
                isFlanked(base),
                defence(table.centre(base), table.centre(enemy)));
    }

    Fighter fighter(Base base, boolean charging, boolean uphill, boolean flanked, int defence) {
        Unit unit = base.unit();
        return new Fighter(
                unit.type(),
                unit.grade(),
                unit.elite(),
                unit.isUnformed(),
                unit.armoured(),
                charging,
                status.shaken(base),
                status.terrainShaken(base),
                uphill,
                status.hasLeader(base),
                state.is(Slots.FOLLOWING_UP, base),
                flanked,
                status.isColumn(base),
                defence);
    }

    private boolean isFlanked(Base base) {
        Box box = table.box(base);
        for (Base enemy : status.opponents(base)) {
            Box other = table.box(enemy);
            if (!box.hasAhead(other) && isOutside(box, other)) {
                return true;
            }
        }
        return false;
    }

    /** Whether most of the attacker lies outside the target's side edges, extended, or behind it. */
    private static boolean isOutside(Box target, Box attacker) {
        return Math.abs(target.aside(attacker.centre())) > target.halfWidth() || target.ahead(attacker.centre()) < 0;
    }

    /** Works protect those within them from those without. */
    private int defence(Point at, Point enemy) {
        Feature works = table.ground().at(at, kind -> measures.defence(kind) > 0);
        return works == null || works.outline().contains(enemy) ? 0 : measures.defence(works.kind());
    }

    Roll<Charge.Situation, Charge.Result> charge(Base charger, Base target) {
        return new Roll<>(
                procedures.charge(),
                new Charge.Situation(party(charger), party(target)),
                charger.side(),
                Cast.of("a", charger).and("b", target));
    }

    Charge.Party party(Base base) {
        Unit unit = base.unit();
        return new Charge.Party(unit.type(), unit.grade(), unit.elite(), status.levels(base) > 0, unit.isUnformed());
    }

    Roll<Shoot.Situation, Shoot.Result> volley(List<Base> shooters, List<Base> targets) {
        return volley(shooters, targets, this::target);
    }

    /** The shooters roll once, with the best of them. The function describes a target as a shooter sees it. */
    Roll<Shoot.Situation, Shoot.Result> volley(
            List<Base> shooters, List<Base> targets, BiFunction<Base, Base, Shoot.Target> sight) {
        Base best = shooters.get(0);
        for (Base shooter : shooters) {
            best = power(shooter) > power(best) ? shooter : best;
        }
        Cast cast = Cast.of("shooter", shooters);
        List<Shoot.Target> marks = new ArrayList<>(targets.size());
        for (Base target : targets) {
            cast = cast.and(Form.numbered("target", marks.size()), target);
            marks.add(sight.apply(target, best));
        }
        int extra = shooters.size() + targets.size() - 2;
        return new Roll<>(procedures.shoot(), new Shoot.Situation(shooter(best), marks, extra), best.side(), cast);
    }

    private int power(Base shooter) {
        return shooter.type().rangedAttack.value() - status.levels(shooter);
    }

    Shoot.Shooter shooter(Base base) {
        return new Shoot.Shooter(base.type(), base.unit().grade(), status.levels(base));
    }

    Shoot.Target target(Base base, Base shooter) {
        return target(base, table.isIn(base, TerrainKind::cover), defence(table.centre(base), table.centre(shooter)));
    }

    Shoot.Target target(Base base, boolean cover, int defence) {
        return new Shoot.Target(
                base.type(),
                base.unit().grade(),
                base.unit().armoured(),
                cover,
                status.shaken(base),
                status.terrainShaken(base),
                defence);
    }
}
