package acies.app.print.report;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.dice.Dice;
import acies.engine.dice.Face;
import acies.engine.dice.GivenDice;
import acies.engine.dice.SeededDice;
import acies.engine.odds.Odds;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Procedure;
import acies.engine.procedure.Resolution;
import acies.engine.state.Side;
import acies.record.journal.Happening;
import acies.record.journal.Throw;
import acies.record.library.Rulebook;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;

/** Weighs each roll against the odds of its own situation, so that a high die counts only where it helped. */
final class Luck {
    private static final int BUDGET = 20_000;
    private static final int SAMPLES = 2_000;
    private static final int TRIALS = 2_000;
    private static final double EVEN = 1e-4;

    /**
     * One roll.
     *
     * @param gain how far up its own odds the outcome came for side a, from -0.5 to 0.5
     * @param chance of an outcome at least as good for whichever side gained
     * @param trials the gain for side a in each of the imagined battles in which it is rolled again
     * @param sides those that had troops in it
     */
    record Weighed(Happening event, String title, double gain, double chance, float[] trials, Set<Side> sides) {
        double gain(Side side) {
            return side.of(gain, -gain);
        }
    }

    /**
     * Some rolls, as one side saw them.
     *
     * @param percentile how many times in a hundred the same rolls would have gone worse; a tie counts half
     */
    record Fortune(int rolls, int better, int worse, int percentile) {
        static Fortune of(Stream<Weighed> rolls, Side side) {
            List<Weighed> own = rolls.filter(roll -> roll.sides.contains(side)).toList();
            double[] leads = new double[TRIALS];
            for (Weighed roll : own) {
                Arrays.setAll(leads, trial -> leads[trial] + side.of(1, -1) * (roll.gain - roll.trials[trial]));
            }
            double beaten = Arrays.stream(leads)
                    .map(lead -> Math.abs(lead) < EVEN ? 0.5 : Math.max(0, Math.signum(lead)))
                    .sum();
            return new Fortune(
                    own.size(),
                    (int) own.stream().filter(roll -> roll.gain(side) > EVEN).count(),
                    (int) own.stream().filter(roll -> roll.gain(side) < -EVEN).count(),
                    (int) Math.round(100 * beaten / TRIALS));
        }
    }

    private final Map<String, Side> owners = new HashMap<>();
    private final Map<List<Object>, Odds> known = new HashMap<>();
    private final List<Weighed> weighed = new ArrayList<>();
    private final Dice again = new SeededDice(0);
    private int unweighed;

    Luck(Rulebook rulebook, List<? extends Stand> pieces, List<Happening> events) {
        pieces.forEach(piece -> owners.put(piece.id(), piece.side()));
        for (Happening event : events) {
            Throw roll = event.roll();
            try {
                if (roll != null) {
                    weigh(rulebook.procedure(roll.procedure()), event, roll);
                }
            } catch (BadInput changed) {
                unweighed++;
            }
        }
    }

    private <S extends Record> void weigh(Procedure<S, ?> procedure, Happening event, Throw roll) {
        S situation = procedure.form().read(Node.of(Place.NOWHERE, roll.situation()));
        GivenDice dice = new GivenDice(roll.lines().stream()
                .flatMap(row -> row.dice().stream())
                .map(Face::value)
                .toList());
        Outcome outcome = Resolution.of(procedure, situation, dice).outcome();
        if (!outcome.id().equals(roll.outcome())) {
            unweighed++;
            return;
        }
        Odds odds = known.computeIfAbsent(
                List.of(procedure.id(), situation), unused -> Odds.of(procedure, situation, BUDGET, SAMPLES));
        double gain = rank(odds, outcome.favour());
        double chance = share(odds, other -> (other - outcome.favour()) * Math.signum(gain) > -EVEN);
        if (share(odds, other -> Math.abs(other - outcome.favour()) > EVEN) > 0) {
            Side roller = Side.B.id().equals(event.side()) ? Side.B : Side.A;
            Set<Side> sides = EnumSet.of(roller);
            event.pieces().forEach(id -> sides.add(owners.getOrDefault(id, roller)));
            // A roll of one army's general against the other's may name no pieces.
            roll.lines().stream()
                    .filter(row -> roller.enemy().id().equals(row.side())
                            || roller.enemy().id().equals(row.who()))
                    .forEach(row -> sides.add(roller.enemy()));
            weighed.add(new Weighed(event, roll.title(), roller.of(gain, -gain), chance, trials(odds, roller), sides));
        }
    }

    /** Favours of different procedures cannot be compared, so only their order counts, and every roll weighs the same. */
    private static double rank(Odds odds, double favour) {
        return (share(odds, other -> other < favour - EVEN) - share(odds, other -> other > favour + EVEN)) / 2;
    }

    private static double share(Odds odds, DoublePredicate favours) {
        return odds.chances().stream()
                .filter(each -> favours.test(each.outcome().favour()))
                .mapToDouble(each -> each.p().doubleValue())
                .sum();
    }

    private float[] trials(Odds odds, Side roller) {
        double[] ranks = odds.chances().stream()
                .mapToDouble(each -> rank(odds, each.outcome().favour()))
                .toArray();
        double[] shares = odds.chances().stream()
                .mapToDouble(each -> each.p().doubleValue())
                .toArray();
        float[] gains = new float[TRIALS];
        for (int trial = 0; trial < TRIALS; trial++) {
            int pick = 0;
            double left = (again.roll(BUDGET) - 0.5) / BUDGET;
            while (pick < shares.length - 1 && left > shares[pick]) {
                left -= shares[pick++];
            }
            gains[trial] = (float) (roller.of(1, -1) * ranks[pick]);
        }
        return gains;
    }

    /** The rolls whose outcome could have been better or worse. */
    List<Weighed> rolls() {
        return weighed;
    }

    /** Rolls of an old game that today's rules read differently. */
    int unweighed() {
        return unweighed;
    }

    Fortune fortune(Side side) {
        return Fortune.of(weighed.stream(), side);
    }
}
