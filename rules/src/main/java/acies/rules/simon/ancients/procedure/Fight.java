package acies.rules.simon.ancients.procedure;

import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Ending;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import acies.rules.simon.ancients.troops.TroopType;
import acies.rules.simon.common.Heading;
import acies.rules.simon.common.Percentile;
import acies.rules.simon.common.RollUnder;
import acies.rules.simon.common.Survivability;
import org.jspecify.annotations.Nullable;

/** Two units in melee, until one falls back or is destroyed. Each step is a round, or a roll that it caused. */
public final class Fight extends Heading<Fight.Standing, Outcome> implements Contest<Fight.Standing, Outcome> {
    /** What a unit must do before another round. */
    public enum Next {
        FIGHT,
        SURVIVE,
        MORALE,
        GIVE_WAY
    }

    public record Standing(Party a, Party b) {}

    public record Party(
            @Key(inline = true) Fighter unit,

            @Key(about = "its stands", min = 1, max = TroopType.MOST_STANDS, otherwise = "4")
            int stands,

            @Key(about = "Survivability boxes crossed off", max = Percentile.SIDES, otherwise = "0")
            int crossed,

            @Key(about = "its morale level, if not the usual", max = Percentile.SIDES) @Nullable
            Integer level,

            @Key(about = "inches to its commander", max = Tests.FURTHEST, otherwise = "0")
            double distance,

            @Key(about = "what it must do next", otherwise = "fight")
            Next next) {
        private Party with(int standsLeft, int boxes, Next then) {
            return new Party(unit, standsLeft, boxes, level, distance, then);
        }
    }

    private final Melee melee;
    private final RollUnder<Tests.Struck> survive;
    private final RollUnder<Tests.Morale> morale;
    private final Survivability sheet;
    private final int usualMorale;

    Fight(RuleData data, Terms terms, Melee melee, Tests tests, Survivability sheet) {
        super("fight", "A melee between two units", Form.of(Standing.class, terms));
        this.melee = melee;
        this.survive = tests.survive(sheet);
        this.morale = tests.morale();
        this.sheet = sheet;
        this.usualMorale = data.get("morale").get("usual").integer(0, Percentile.SIDES);
    }

    private static boolean rolls(Party party) {
        return party.next() == Next.SURVIVE || party.next() == Next.MORALE;
    }

    @Override
    public Outcome resolve(Standing fight, Dice dice, Tally tally) {
        Party party = rolls(fight.a()) ? fight.a() : fight.b();
        TroopType type = party.unit().type();
        Integer level = party.level();
        return switch (party.next()) {
            case SURVIVE -> survive.resolve(new Tests.Struck(sheet.highest(party.crossed()), type), dice, tally);
            case MORALE ->
                morale.resolve(
                        new Tests.Morale(level == null ? usualMorale : level, party.distance(), type), dice, tally);
            case FIGHT, GIVE_WAY ->
                melee.resolve(new Melee.Pair(fight.a().unit(), fight.b().unit()), dice, tally);
        };
    }

    @Override
    public Standing after(Standing fight, Outcome outcome) {
        if (outcome instanceof Blows blows) {
            return new Standing(
                    struck(fight.a(), blows.byB(), blows.lead()), struck(fight.b(), blows.byA(), -blows.lead()));
        }
        return rolls(fight.a())
                ? new Standing(tested(fight.a(), (Told) outcome), fight.b())
                : new Standing(fight.a(), tested(fight.b(), (Told) outcome));
    }

    /** A winner's losses do not undo its win, so only a drawn round leads to rolls. */
    private Party struck(Party party, int taken, int lead) {
        if (lead != 0) {
            return party.with(party.stands(), party.crossed(), lead < 0 ? Next.GIVE_WAY : Next.FIGHT);
        }
        int crossed = sheet.afterHits(party.crossed(), taken, 0);
        Next next = sheet.isDestroyed(crossed, party.stands()) ? Next.GIVE_WAY : Next.SURVIVE;
        return taken == 0 ? party : party.with(party.stands(), crossed, next);
    }

    private Party tested(Party party, Told result) {
        if (party.next() == Next.MORALE || survive.isPass(result)) {
            boolean holds = party.next() == Next.SURVIVE || morale.isPass(result);
            return party.with(party.stands(), party.crossed(), holds ? Next.FIGHT : Next.GIVE_WAY);
        }
        int crossed = sheet.afterFailure(party.crossed(), 0);
        boolean destroyed = sheet.isDestroyed(crossed, party.stands() - 1);
        return party.with(party.stands() - 1, crossed, destroyed ? Next.GIVE_WAY : Next.MORALE);
    }

    @Override
    public @Nullable Outcome ending(Standing fight) {
        boolean aHolds = fight.a().next() != Next.GIVE_WAY;
        boolean bHolds = fight.b().next() != Next.GIVE_WAY;
        if (rolls(fight.a()) || rolls(fight.b()) || (aHolds && bHolds)) {
            return null;
        }
        return aHolds || bHolds ? Ending.of(aHolds, bHolds) : new Told("neither", "both give way", 0);
    }
}
