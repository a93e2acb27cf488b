package acies.rules.hoplite.battle;

import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.procedure.Unasked;
import acies.engine.state.Side;
import acies.rules.hoplite.procedure.FightAlone;
import acies.rules.hoplite.procedure.GeneralAtRisk;
import acies.rules.hoplite.troops.Personality;
import acies.table.geometry.Box;
import acies.table.move.Wish;
import org.jspecify.annotations.Nullable;

/** A general who has lost his unit, or whom the enemy finds alone. */
final class LoneGenerals extends Chapter {
    private static final Event.Kind STANDS = new Event.Kind("stands-alone", "{piece} stands his ground alone.");

    private final Step fight;

    LoneGenerals(HopliteBattle battle) {
        super(battle);
        fight = battle.step("fight-alone", task -> fight(task.piece(), task.other()));
    }

    /** His unit is destroyed. Heroes go their own way, and any other general may fall with it. */
    void loseUnit(Unit general, Unit unit, @Nullable Unit attacker) {
        if (battle.generals.character(general.side()).isHeroic()) {
            partFrom(general, unit, attacker);
        } else if (battle.resolve(
                        new Roll<>(procedures.atRisk(), new Unasked(), general.side(), Cast.of("general", general)))
                .equals(GeneralAtRisk.LOST)) {
            battle.generals.kill(general);
        } else {
            battle.generals.withdraw(general);
        }
    }

    /** His unit runs or is gone. A hero does not go with it. */
    void partFrom(Unit general, Unit unit, @Nullable Unit attacker) {
        Personality character = battle.generals.character(general.side());
        Unit friend = character == Personality.HEROIC_INSPIRING
                ? battle.figures.nearest(general, general.side(), other -> !units.routs(other))
                : null;
        if (friend != null) {
            battle.generals.join(general, friend);
        } else if (character.isHeroic()) {
            Box own = table.box(general);
            Box left = table.box(unit);
            table.place(
                    general, own.movedTo(left.point(Math.max(0, left.halfDepth() - own.halfDepth()), 0), own.facing()));
            battle.tell(STANDS, general);
            if (attacker != null) {
                fight.push(general, attacker, 0);
            }
        }
    }

    /** A hero with no unit makes for the front line, unless he is under attack. */
    void rejoin(Side side) {
        Unit general = battle.generals.of(side);
        if (general == null
                || table.host(general) != null
                || !battle.generals.character(side).isHeroic()
                || attacker(general) != null) {
            return;
        }
        Unit unit = battle.generals.frontLine(general);
        if (unit != null && table.isWithin(general, unit, battle.generals.pace(general))) {
            battle.generals.join(general, unit);
        } else if (unit != null) {
            battle.marches.make(
                    general,
                    battle.marches
                            .toward(general, battle.marches.pace(general), Wish.to(table.centre(unit)))
                            .march());
        }
    }

    private @Nullable Unit attacker(Unit general) {
        return table.within(general, measures.generalsReach, general.side().enemy()).stream()
                .filter(enemy -> !units.status(enemy).givesGround())
                .findFirst()
                .orElse(null);
    }

    /** In the combat phase. With a friend close by he is not alone, unless he has chosen to be. */
    void attack(Side side) {
        Unit general = battle.generals.of(side);
        Unit attacker = general == null || table.host(general) != null ? null : attacker(general);
        if (general == null || attacker == null) {
            return;
        }
        boolean hasFriend =
                table.within(general, measures.withdrawal, side).stream().anyMatch(friend -> !units.routs(friend));
        attack(general, attacker, hasFriend);
    }

    void attack(Unit general, Unit attacker, boolean hasFriend) {
        Personality character = battle.generals.character(general.side());
        if (!character.fights() || (hasFriend && character != Personality.HEROIC)) {
            battle.generals.withdraw(general);
        } else {
            fight(general, attacker);
        }
    }

    private void fight(Unit general, Unit attacker) {
        if (!table.has(general) || !table.has(attacker)) {
            return;
        }
        Cast cast = Cast.of("general", general).and("attacker", attacker);
        FightAlone.Result result =
                battle.resolve(new Roll<>(procedures.fightAlone(), new Unasked(), general.side(), cast));
        if (result.kills()) {
            battle.losses.loseBases(attacker, 1);
        }
        if (result.fate() == FightAlone.Fate.DIES) {
            battle.generals.kill(general);
        } else if (result.fate() == FightAlone.Fate.WITHDRAWS) {
            battle.generals.withdraw(general);
        }
    }
}
