package acies.rules.hosts.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Ending;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Titled;
import acies.rules.hosts.troops.Arm;
import acies.rules.hosts.troops.Catalogue;
import acies.rules.hosts.troops.Profile;
import acies.rules.hosts.troops.TroopType;
import org.jspecify.annotations.Nullable;

/** One round between two contingents, who strike at the same time. */
public final class Melee extends Titled<Melee.Fight, Melee.Hits> implements Contest<Melee.Fight, Melee.Hits> {
    public record Fight(Contingent a, Contingent b) {}

    /** The hits that each side rolled. Its favour is the share of b that they destroy, less the share of a. */
    public record Hits(int byA, int byB, double favour) implements Outcome {
        @Override
        public String id() {
            return byA + ":" + byB;
        }

        @Override
        public String text() {
            return Pool.say(byA) + " by {a}, " + Pool.say(byB) + " by {b}";
        }
    }

    /** A round as one side sees it: what a modifier may ask. */
    record Blow(
            @Key(inline = true) Profile own,
            boolean inLines,
            boolean charging,
            boolean chargeRound,
            boolean cover,
            boolean uphill,
            Profile enemy,
            @Key(name = "enemy.in-lines") boolean enemyInLines,
            @Key(name = "enemy.charging") boolean enemyCharging,
            @Key(name = "enemy.cover") boolean enemyCover,
            @Key(name = "enemy.uphill") boolean enemyUphill) {}

    private enum ByInfantry {
        ANY_OWN_CHARGE,
        ONLY_AGAINST_INFANTRY
    }

    private final Catalogue catalogue;
    private final ByInfantry ruling;
    private final Pool pool;
    private final Rule perCompany;
    private final Modifier flanked;
    private final Modifier rankBehind;
    private final HouseModifiers<Blow> moreDice;
    private final HouseModifiers<Blow> modifiers;

    Melee(RuleData data, Catalogue catalogue) {
        super("melee", "Melee", catalogue.form(Fight.class));
        this.catalogue = catalogue;
        RuleData melee = data.get("melee");
        RuleData dice = melee.get("dice");
        Form<Blow> blows = catalogue.form(Blow.class);
        ruling = data.get("rulings").get("by-infantry").choice(ByInfantry.class);
        pool = new Pool(melee);
        perCompany = dice.rule();
        flanked = count(dice.get("flanked"));
        rankBehind = count(dice.get("rank-behind"));
        moreDice = new HouseModifiers<>(dice.get("modifiers"), blows);
        modifiers = new HouseModifiers<>(melee.get("modifiers"), blows);
    }

    private static Modifier count(RuleData dice) {
        return new Modifier(dice.rule(), dice.integer(0, TroopType.MOST_DICE));
    }

    @Override
    public Hits resolve(Fight fight, Dice dice, Tally tally) {
        int strengthA = strength(fight.a());
        int strengthB = strength(fight.b());
        int byA = strike("a", fight.a(), fight.b(), dice, tally);
        int byB = strike("b", fight.b(), fight.a(), dice, tally);
        return new Hits(byA, byB, Math.min(1, (double) byA / strengthB) - Math.min(1, (double) byB / strengthA));
    }

    private int strike(String who, Contingent own, Contingent enemy, Dice dice, Tally tally) {
        Blow blow = blow(own, enemy);
        tally.open(who);
        tally.addIf(true, own.troops().type().dice());
        moreDice.addTo(tally, blow);
        tally.limit(perCompany, 0, TroopType.MOST_DICE);
        int count = tally.sum(perCompany) * (own.stands() - own.flanked() - own.busy());
        count += extra(own.supported(), rankBehind, tally) + extra(own.flanked(), flanked, tally);
        pool.count(count, tally);
        tally.open(who);
        modifiers.addTo(tally, blow);
        return pool.roll(count, dice, tally);
    }

    private static int extra(int companies, Modifier each, Tally tally) {
        return companies == 0 ? 0 : tally.show(each.rule(), companies * each.value());
    }

    private Blow blow(Contingent own, Contingent enemy) {
        boolean chargeRound = enemy.troops().type().arm() == Arm.FOOT
                ? own.charging() || enemy.charging()
                : own.charging() && ruling == ByInfantry.ANY_OWN_CHARGE;
        return new Blow(
                catalogue.profile(own.troops()),
                catalogue.isInLines(own.troops()),
                own.charging(),
                chargeRound,
                own.cover(),
                own.uphill(),
                catalogue.profile(enemy.troops()),
                catalogue.isInLines(enemy.troops()),
                enemy.charging(),
                enemy.cover(),
                enemy.uphill());
    }

    /** The hits that would destroy them all. */
    private int strength(Contingent side) {
        int stamina = stamina(side);
        if (side.hits() >= stamina) {
            throw new BadInput("hits: a company with " + Pool.say(side.hits())
                    + " is already destroyed, as it falls to " + stamina);
        }
        return side.stands() * stamina - side.hits();
    }

    private int stamina(Contingent side) {
        return catalogue.stamina(catalogue.profile(side.troops()));
    }

    @Override
    public Fight after(Fight fight, Hits hits) {
        return new Fight(
                fight.a().after(hits.byB(), stamina(fight.a())), fight.b().after(hits.byA(), stamina(fight.b())));
    }

    @Override
    public @Nullable Outcome ending(Fight fight) {
        if (fight.a().stands() == 0) {
            return fight.b().stands() == 0 ? Ending.NEITHER : Ending.B;
        }
        return fight.b().stands() == 0 ? Ending.A : null;
    }
}
