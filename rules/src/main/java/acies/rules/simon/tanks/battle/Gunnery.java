package acies.rules.simon.tanks.battle;

import acies.rules.simon.tanks.procedure.Fire;
import acies.rules.simon.tanks.troops.DivisionSpec;
import acies.table.geometry.Point;
import acies.table.ground.TerrainKind;
import acies.table.troops.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Surveys a division's fire: which of its tanks can see the target, and whether that is in cover. */
record Gunnery(TankBattle battle) {
    /** The salvo that one division can fire at another, or null if none of its tanks can. */
    Fire.@Nullable Salvo survey(Tank firer, Tank target) {
        boolean missiles = firer.spec().type().hasMissiles();
        if (!missiles && !mayReach(firer, target)) {
            return null;
        }
        List<Tank> tanks = battle.divisions.tanks(firer);
        List<Tank> targets = battle.divisions.tanks(target);
        int seeing = 0;
        for (Tank tank : tanks) {
            seeing += bears(tank, targets, missiles) ? 1 : 0;
        }
        return survey(firer, target, tanks.size(), seeing, isInCover(targets));
    }

    /** The salvo when so many of a division's tanks bear on the target, or null if none can fire. */
    Fire.@Nullable Salvo survey(Tank firer, Tank target, int tanks, int seeing, boolean cover) {
        Fire.Salvo direct = seeing == 0 ? null : salvo(firer, target, seeing, cover, false);
        if (!firer.spec().type().hasMissiles() || seeing == tanks) {
            return direct;
        }
        Fire.Salvo barrage = salvo(firer, target, tanks, cover, true);
        if (direct == null) {
            return barrage;
        }
        Fire fire = battle.procedures.fire();
        boolean better = battle.numbers.barrage == TankNumbers.Barrage.WHEN_BETTER
                && fire.ban(barrage) == null
                && fire.meanHits(barrage) > fire.meanHits(direct);
        return better ? barrage : direct;
    }

    /** The salvo if every tank could see a target in the open. */
    Fire.Salvo inFullView(Tank firer, Tank target) {
        return salvo(firer, target, battle.divisions.strength(firer), false, false);
    }

    private static Fire.Salvo salvo(Tank firer, Tank target, int firing, boolean cover, boolean barrage) {
        DivisionSpec spec = firer.spec();
        return new Fire.Salvo(
                spec.factor(),
                firing,
                cover,
                barrage,
                spec.type(),
                target.spec().type());
    }

    /** Every tank is near its command vehicle, so most pairs of divisions are ruled out by one distance. */
    private boolean mayReach(Tank firer, Tank target) {
        TankNumbers numbers = battle.numbers;
        Point from = battle.table().centre(battle.divisions.command(firer));
        long spread = 2L * (numbers.command + numbers.width + numbers.depth) + numbers.depth + numbers.width;
        return battle.table().mayBeWithin(battle.divisions.command(target), from.x(), from.y(), numbers.range + spread);
    }

    private boolean bears(Tank tank, List<Tank> targets, boolean missiles) {
        Table<Tank> table = battle.table();
        for (int i = 0; i < targets.size(); i++) {
            Tank target = targets.get(i);
            if ((missiles || table.isWithin(tank, target, battle.numbers.range)) && table.sees(tank, target)) {
                return true;
            }
        }
        return false;
    }

    /** A division is in cover when most of its tanks are. */
    boolean isInCover(List<Tank> division) {
        int covered = 0;
        for (Tank tank : division) {
            covered += battle.table().isIn(tank, TerrainKind::cover) ? 1 : 0;
        }
        return 2 * covered > division.size();
    }
}
