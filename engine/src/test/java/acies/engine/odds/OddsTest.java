package acies.engine.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Terms;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Ending;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class OddsTest {
    record Pool(int a, int b) {}

    record Score(int a, int b) implements Outcome {
        @Override
        public String id() {
            return a + ":" + b;
        }

        @Override
        public String text() {
            return id();
        }

        @Override
        public double favour() {
            return Integer.signum(a - b);
        }
    }

    /** Each side loses a die for every hit that it takes. */
    record Brawl(BiFunction<Pool, Dice, Score> rule) implements Contest<Pool, Score> {
        @Override
        public String id() {
            return "brawl";
        }

        @Override
        public String title() {
            return "Brawl";
        }

        @Override
        public Form<Pool> form() {
            return Form.of(Pool.class, Terms.NONE);
        }

        @Override
        public Score resolve(Pool pool, Dice dice, Tally tally) {
            return rule.apply(pool, dice);
        }

        @Override
        public Pool after(Pool pool, Score hits) {
            return new Pool(Math.max(0, pool.a() - hits.b()), Math.max(0, pool.b() - hits.a()));
        }

        @Override
        public Outcome ending(Pool pool) {
            if (pool.a() > 0) {
                return pool.b() > 0 ? null : Ending.A;
            }
            return pool.b() > 0 ? Ending.B : Ending.NEITHER;
        }
    }

    private static Brawl hittingOn(int a, int b) {
        return new Brawl((pool, dice) -> new Score(dice.successes(pool.a(), a), dice.successes(pool.b(), b)));
    }

    private static BigFraction sum(Odds odds) {
        return odds.chances().stream().map(Odds.Chance::p).reduce(BigFraction.ZERO, BigFraction::add);
    }

    @Test
    void twoDiceMakeEightFiveTimesInThirtySix() {
        Odds odds = Odds.of(new Brawl((pool, dice) -> new Score(dice.d6() + dice.d6(), 0)), new Pool(0, 0));
        assertThat(odds.exact()).isTrue();
        assertThat(odds.of("8:0")).isEqualTo(BigFraction.of(5, 36));
        assertThat(sum(odds)).isEqualTo(BigFraction.ONE);
    }

    @Test
    void aDieThatIsOnlySometimesRolledIsWeighedRightly() {
        Brawl save = new Brawl(
                (pool, dice) -> dice.atMost(100, 80) ? new Score(0, 0) : new Score(1, dice.band(100, 25, 25, 200)));
        Odds odds = Odds.of(save, new Pool(0, 0));
        assertThat(odds.chances()).hasSize(3);
        assertThat(odds.of("0:0")).isEqualTo(BigFraction.of(4, 5));
        assertThat(odds.of("1:0")).isEqualTo(BigFraction.of(1, 20));
        assertThat(odds.of("1:2")).isEqualTo(BigFraction.of(3, 20));
    }

    @Test
    void twelveDiceASideAreFewCases() {
        Odds odds = Odds.of(hittingOn(5, 4), new Pool(12, 12), 169, 1);
        assertThat(odds.exact()).isTrue();
        assertThat(odds.of("12:0")).isEqualTo(BigFraction.of(1, 6).pow(12));
    }

    @Test
    void pastTheBudgetOddsAreSampledAndSaySo() {
        Brawl many = new Brawl((pool, dice) ->
                new Score(IntStream.range(0, 11).map(i -> dice.d6()).sum() > 38 ? 1 : 0, 0));
        Odds odds = Odds.of(many, new Pool(0, 0));
        assertThat(odds.exact()).isFalse();
        assertThat(odds.of("1:0").doubleValue()).isCloseTo(0.5, within(0.01));
    }

    @Test
    void roundsInWhichNothingChangesAreSolvedOut() {
        // In a round a alone hits 2/6, b alone 1/6, both 1/6, and neither 2/6.
        Odds odds = Odds.toFinish(hittingOn(4, 5), new Pool(1, 1));
        assertThat(odds.of("a")).isEqualTo(BigFraction.of(1, 2));
        assertThat(odds.of("b")).isEqualTo(BigFraction.of(1, 4));
        assertThat(odds.of("neither")).isEqualTo(BigFraction.of(1, 4));
    }

    @Test
    void aFightToTheFinishAgreesWithPlainRecursion() {
        Brawl brawl = hittingOn(5, 4);
        assertThat(Odds.toFinish(brawl, new Pool(4, 3)).of("a")).isEqualTo(winsForA(brawl, new Pool(4, 3)));
        Odds even = Odds.toFinish(hittingOn(5, 5), new Pool(14, 14));
        assertThat(even.exact()).isTrue();
        assertThat(even.of("a")).isEqualTo(even.of("b"));
        assertThat(sum(even)).isEqualTo(BigFraction.ONE);
    }

    private static BigFraction winsForA(Brawl brawl, Pool pool) {
        if (brawl.ending(pool) != null) {
            return brawl.ending(pool) == Ending.A ? BigFraction.ONE : BigFraction.ZERO;
        }
        Odds round = Odds.of(brawl, pool);
        return round.chances().stream()
                .filter(chance -> !chance.outcome().id().equals("0:0"))
                .map(chance -> chance.p().multiply(winsForA(brawl, brawl.after(pool, (Score) chance.outcome()))))
                .reduce(BigFraction.ZERO, BigFraction::add)
                .divide(BigFraction.ONE.subtract(round.of("0:0")));
    }

    @Test
    void aFightThatSwaysBackAndForthIsSolvedExactly() {
        // The gambler's ruin: a takes a die from b one time in three, and otherwise gives him one.
        Brawl ruin = new Brawl((pool, dice) -> dice.d6() > 4 ? new Score(1, -1) : new Score(-1, 1));
        Odds odds = Odds.toFinish(ruin, new Pool(7, 3));
        assertThat(odds.of("a")).isEqualTo(BigFraction.of((1 << 7) - 1, (1 << 10) - 1));
        assertThat(sum(odds)).isEqualTo(BigFraction.ONE);
        assertThat(Odds.toFinish(ruin, new Pool(7, 3), 60, 10).exact()).isFalse();
    }

    @Test
    void aLoopWithNoWayOutIsAStalemate() {
        Brawl seesaw = new Brawl((pool, dice) -> switch (pool.a()) {
            case 1 -> dice.d6() > 2 ? new Score(0, -1) : new Score(1, 0);
            case 2 -> new Score(0, -1);
            default -> new Score(0, 1);
        });
        Odds odds = Odds.toFinish(seesaw, new Pool(1, 1));
        assertThat(odds.of("a")).isEqualTo(BigFraction.of(1, 3));
        assertThat(odds.of("stalemate")).isEqualTo(BigFraction.of(2, 3));
    }

    @Test
    void aFightInWhichNobodyCanHitIsAStalemate() {
        assertThat(Odds.toFinish(hittingOn(7, 7), new Pool(2, 2)).of("stalemate"))
                .isEqualTo(BigFraction.ONE);
    }
}
