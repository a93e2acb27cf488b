package acies.rules.hoplite.procedure;

import acies.engine.data.Bands;
import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.rules.hoplite.troops.ClassCode;
import acies.rules.hoplite.troops.TroopType;
import acies.rules.hoplite.troops.Troops;

/** What each base of a unit is worth against its main enemy. */
final class FightingFactor {
    static final Rule FINAL = new Rule("", "final factor", Origin.PRINTED);

    private final Rule footRule;
    private final Rule mountedRule;
    private final Bands<int[]> foot;
    private final Bands<int[]> mounted;
    private final Exposure exposure;
    private final Modifier againstOpenHorse;
    private final Modifier againstOpenFoot;
    private final Modifier pushedBack;
    private final Modifier helpless;
    private final Modifier disorganised;
    private final Modifier upslope;
    private final Modifier least;
    private final HouseModifiers<Melee.Pairing> house;
    private final RandomFactor luck;

    FightingFactor(RuleData data, Troops troops) {
        RuleData combat = data.get("combat");
        this.footRule = combat.get("foot").rule();
        this.mountedRule = combat.get("mounted").rule();
        this.foot = combat.get("foot").bands(1, ClassCode.BEST_ON_FOOT, row -> row.integers(4));
        this.mounted = combat.get("mounted").bands(1, ClassCode.BEST_MOUNTED, row -> row.integers(4));
        this.exposure = new Exposure(combat);
        this.againstOpenHorse = HopliteProcedure.modifier(combat, "against-open-horse");
        this.againstOpenFoot = HopliteProcedure.modifier(combat, "against-open-foot");
        this.pushedBack = HopliteProcedure.modifier(combat, "enemy-pushed-back");
        this.helpless = HopliteProcedure.modifier(combat, "enemy-helpless");
        this.disorganised = HopliteProcedure.modifier(combat, "disorganised");
        this.upslope = HopliteProcedure.modifier(combat, "upslope");
        this.least = Modifier.of(combat.get("least-factor"));
        this.house = new HouseModifiers<>(combat.get("modifiers"), troops.form(Melee.Pairing.class));
        this.luck = new RandomFactor(data);
    }

    int roll(Fighter unit, Fighter enemy, Dice dice, Tally tally) {
        boolean horse = unit.type().isMounted();
        TroopType facing = enemy.type();
        tally.add(
                horse ? mountedRule : footRule,
                (horse ? mounted : foot).at(unit.code().fighting())[facing.column(enemy.armoured())]);
        boolean unshielded = enemy.unshielded() || (unit.shieldlessSide() && !facing.isOpen());
        exposure.add(facing, enemy.armoured(), unshielded, enemy.horseArmour(), tally);
        tally.addIf(
                horse && unit.type().isClose() && facing.isOpen(),
                facing.isMounted() ? againstOpenHorse : againstOpenFoot);
        tally.addIf(enemy.pushedBack(), pushedBack);
        tally.addIf(enemy.helpless(), helpless);
        tally.addIf(unit.disorganised(), disorganised);
        tally.addIf(unit.upslope(), upslope);
        house.addTo(tally, new Melee.Pairing(unit, enemy));
        luck.add(unit.code().training(), dice, tally);
        tally.limit(least.rule(), least.value(), Integer.MAX_VALUE);
        return tally.sum(FINAL);
    }
}
