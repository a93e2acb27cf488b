package acies.rules.hoplite.procedure;

import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Key;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Ending;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import acies.rules.hoplite.troops.Troops;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two units on their own, until one routs or they part. Each step is a round of combat, or a test that it caused. */
public final class Fight extends HopliteProcedure<Fight.Standing, Outcome> implements Contest<Fight.Standing, Outcome> {
    public record Standing(
            Party a,
            Party b,

            @Key(about = "rounds fought so far", max = Nerve.MOST_ROUNDS, otherwise = "0")
            int rounds,

            @Key(about = "the next round is in b's turn") boolean bTurn,
            @Key(about = "the last round left them apart") boolean apart) {}

    public record Party(
            @Key(inline = true) Fighter unit,

            @Key(about = "rounds that it has lost", max = Nerve.MOST_ROUNDS, otherwise = "0")
            int roundsLost,

            @Key(about = "the general is within 6") boolean generalNear,
            @Key(about = "was halted by its last test") boolean halted,

            @Key(about = "must test its morale before the next round")
            boolean owesTest,

            @Key(about = "has routed, retired or been destroyed")
            boolean gone) {

        /** A halt lapses for a unit in combat when its own turn begins. */
        private Party after(Effect effect, boolean beaten, boolean ownTurn) {
            int left = unit.bases() + unit.rear() - effect.basesLost();
            boolean goes = left <= 0 || effect.routs();
            return new Party(
                    worn(Math.max(1, left), effect.abilityLost(), effect.disorganised(), beaten),
                    roundsLost + (beaten ? 1 : 0),
                    generalNear,
                    halted && !ownTurn,
                    !goes && (beaten || effect.basesLost() > 0),
                    goes);
        }

        private Party after(MoraleTest.Result test) {
            boolean goes = test.conduct() == MoraleTest.Conduct.ROUT || test.conduct() == MoraleTest.Conduct.RETIRE;
            return new Party(
                    worn(unit.bases() + unit.rear(), 0, test.disorganised(), false),
                    roundsLost,
                    generalNear,
                    test.conduct() == MoraleTest.Conduct.HALT,
                    false,
                    goes);
        }

        /** Bases from the rear fill the gaps in front. */
        private Fighter worn(int left, int abilityLost, boolean disorganised, boolean pushedBack) {

            int front = Math.min(unit.bases(), left);
            return new Fighter(
                    unit.type(),
                    unit.code().weakened(abilityLost),
                    front,
                    unit.armoured(),
                    unit.horseArmour(),
                    unit.unshielded(),
                    unit.disorganised() || disorganised,
                    unit.pushedBack() || pushedBack,
                    unit.upslope(),
                    unit.helpless(),
                    unit.shieldlessSide(),
                    left - front,
                    unit.against());
        }

        private Nerve nerve(int rounds) {
            return new Nerve(
                    unit.type(),
                    unit.code(),
                    0,
                    0,
                    roundsLost,
                    0,
                    rounds,
                    false,
                    false,
                    generalNear,
                    halted,
                    false,
                    unit.disorganised(),
                    false);
        }
    }

    private static final Told APART = new Told("apart", "they part, and neither routs", 0);
    private static final Told NIGHTFALL = new Told("nightfall", "night falls on the fight", 0);

    private final Melee melee;
    private final MoraleTest morale;
    private final int mostRounds;

    Fight(RuleData data, Troops troops, Melee melee, MoraleTest morale) {
        super("fight", "A fight between two units", troops.form(Standing.class));
        this.melee = melee;
        this.morale = morale;
        this.mostRounds = 2 * data.get("victory").get("nightfall").integer();
    }

    @Override
    public Outcome resolve(Standing fight, Dice dice, Tally tally) {
        if (fight.a().owesTest() || fight.b().owesTest()) {
            return morale.resolve((fight.a().owesTest() ? fight.a() : fight.b()).nerve(fight.rounds()), dice, tally);
        }
        return melee.resolve(
                new Melee.Round(List.of(fight.a().unit()), List.of(fight.b().unit())), dice, tally);
    }

    @Override
    public Standing after(Standing fight, Outcome outcome) {
        if (outcome instanceof MoraleTest.Result test) {
            return fight.a().owesTest()
                    ? new Standing(fight.a().after(test), fight.b(), fight.rounds(), fight.bTurn(), fight.apart())
                    : new Standing(fight.a(), fight.b().after(test), fight.rounds(), fight.bTurn(), fight.apart());
        }
        Melee.Result round = (Melee.Result) outcome;
        return new Standing(
                fight.a().after(round.on(true), round.beats(true), !fight.bTurn()),
                fight.b().after(round.on(false), round.beats(false), fight.bTurn()),
                fight.rounds() + 1,
                !fight.bTurn(),
                round.parts());
    }

    @Override
    public @Nullable Outcome ending(Standing fight) {
        if (fight.a().gone() || fight.b().gone()) {
            return Ending.of(!fight.a().gone(), !fight.b().gone());
        }
        if (fight.a().owesTest() || fight.b().owesTest()) {
            return null;
        }
        if (fight.apart()) {
            return APART;
        }
        return fight.rounds() >= mostRounds ? NIGHTFALL : null;
    }
}
