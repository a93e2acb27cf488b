package acies.lab.points;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.state.Side;
import acies.record.army.Kit;
import acies.record.army.Pairing;
import acies.record.army.Points;
import acies.record.army.QuickBattle;
import acies.record.army.Recruiter;
import acies.record.army.Stock;
import acies.record.library.Army;
import acies.record.library.Rulebook;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Derives a ruleset's points from battles between drill bots, and tries them on fresh armies. A seed gives one result. */
public final class Assessor {
    /** What a standard army from the lists costs, on average. */
    public static final int STANDARD = 500;

    /** Each round matches its armies by the points of the round before, since close fights tell most. */
    private static final int ROUNDS = 3;

    private static final int BATTLES_A_GROUND = 4;
    private static final int FITTING = 1;
    private static final int TRYING = 2;
    private static final Node NO_COLLECTION = Node.of(Place.NOWHERE, Map.of());

    private final Kit kit;
    private final Rulebook rulebook;
    private final Variety variety;
    private final long seed;

    public Assessor(Kit kit, long seed) {
        this.kit = kit;
        this.rulebook = kit.rulebook();
        this.variety = new Variety(kit);
        this.seed = seed;
    }

    public Points derive(int battles) {
        List<Fit.Battle> fought = new ArrayList<>();
        Points points = Points.flat(kit);
        for (int round = 0; round < ROUNDS; round++) {
            Points known = points;
            fought.addAll(IntStream.range(battles * round / ROUNDS, battles * (round + 1) / ROUNDS)
                    .parallel()
                    .mapToObj(i -> sample(known, dice(FITTING, i)))
                    .flatMap(Optional::stream)
                    .toList());
            points = scaled(Fit.factors(fought));
        }
        return points;
    }

    private Dice dice(int purpose, int number) {
        return new SeededDice(SeededDice.derive(SeededDice.derive(seed, purpose), number));
    }

    private static long seed(Dice dice) {
        return dice.roll(1 << 30);
    }

    /** Nothing comes of armies that the rules refuse. */
    private Optional<Fit.Battle> sample(Points known, Dice dice) {
        int size = rulebook.tabletop().army();
        long second = seed(dice);
        Army a = variety.army(seed(dice), size * (75 + dice.roll(40)) / 100 + 1);
        double wanted = known.total(a) * StrictMath.exp((dice.roll(61) - 31) / 100.0);
        double matching = Math.rint(size * wanted / known.total(variety.army(second, size)));
        Army b = variety.army(second, (int) Math.max(2, Math.min(2 * size, matching)));
        Setup setup = new Faults().attempt(() -> stage(a, b, dice));
        if (setup == null) {
            return Optional.empty();
        }
        TableBattle<?> battle = Seat.fight(setup, BotKind.DRILL, BotKind.DRILL, seed(dice));
        double losses = battle.tactics().peril(Side.B) - battle.tactics().peril(Side.A);
        return Optional.of(new Fit.Battle(troops(known, a), troops(known, b), (2 * score(battle) - 1 + losses) / 2));
    }

    private Setup stage(Army a, Army b, Dice dice) {
        String region = dice.pick(List.copyOf(rulebook.tabletop().regions().keySet()));
        return new QuickBattle(rulebook, a, b, region, NO_COLLECTION)
                .stage(seed(dice))
                .setup();
    }

    /** Side a's: 1 for a win and a half for a draw. */
    private static double score(TableBattle<?> battle) {
        Side winner = Objects.requireNonNull(battle.verdict()).winner();
        return winner == null ? 0.5 : winner.of(1, 0);
    }

    private List<Fit.Troops> troops(Points points, Army army) {
        Map<String, Double> shared = kit.qualities(army);
        return army.units().stream()
                .map(unit -> new Fit.Troops(unit.bases(), points.qualities(unit, shared)))
                .toList();
    }

    private Points scaled(Map<String, Double> factors) {
        Points unscaled = new Points(kit, 1, factors, null);
        Dice dice = dice(0, 0);
        double mean = variety.lists().stream()
                .flatMap(list -> Collections.nCopies(20, list).stream())
                .map(list -> Army.listed(rulebook, list.roll(list.list().standard(), false, dice)))
                .mapToDouble(army -> army.units().stream()
                        .mapToDouble(unit -> unscaled.exactly(unit, kit.qualities(army)))
                        .sum())
                .average()
                .orElseThrow();
        return new Points(kit, STANDARD / mean, factors, null);
    }

    /** Pairs of armies from different lists, rolled as a quick battle rolls them: to equal points, and to equal size. */
    public Points.Trial trial(Points points, int pairs, int battles) {
        double[] shares = Stream.of(true, false)
                .mapToDouble(even -> IntStream.range(0, pairs)
                        .parallel()
                        .mapToObj(pair -> strongerShare(points, even, battles, dice(TRYING, pair)))
                        .toList()
                        .stream()
                        .collect(Collectors.averagingDouble(share -> 100 * share)))
                .toArray();
        return new Points.Trial(pairs, battles, shares[0], shares[1]);
    }

    private double strongerShare(Points points, boolean even, int battles, Dice dice) {
        List<Recruiter> lists = new ArrayList<>(variety.lists());
        Recruiter first = dice.pick(lists);
        lists.remove(first);
        Recruiter second = lists.isEmpty() ? first : dice.pick(lists);
        List<Army> armies = new Pairing(
                        points, Stock.endless(rulebook), rulebook.tabletop().army(), even)
                .roll(List.of(Pairing.Party.rolled(first), Pairing.Party.rolled(second)), dice);
        double score = 0;
        for (int from = 0; from < battles; from += BATTLES_A_GROUND) {
            int south = from / BATTLES_A_GROUND % 2;
            Setup setup = stage(armies.get(south), armies.get(1 - south), dice);
            for (int i = from; i < Math.min(battles, from + BATTLES_A_GROUND); i++) {
                score += Math.abs(south - score(Seat.fight(setup, BotKind.DRILL, BotKind.DRILL, seed(dice))));
            }
        }
        return Math.max(score, battles - score) / battles;
    }
}
