package acies.rules.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.dice.Dice;
import acies.engine.dice.Face;
import acies.engine.dice.GivenDice;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import acies.engine.odds.Odds;
import acies.engine.play.Amount;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Snapshot;
import acies.engine.procedure.Procedure;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.record.library.Army;
import acies.record.library.Fixture;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.library.Staging;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.generate.ArmyList;
import acies.table.move.Manoeuvres;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every ruleset must pass. {@code -Dacies.battles=1000} makes each run of random play that long. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class SystemSuite {
    private static final int BATTLES = Integer.getInteger("acies.battles", 6);
    private static final int MOST_FACES = 1500;

    private final Library library = Library.standard();

    protected abstract String ruleset();

    /** The digest of seeded battles. Change it only in a commit that means to change how battles go. */
    protected abstract String signature();

    List<String> scenarios() {
        return library.scenarios(ruleset());
    }

    private Setup encounter(int number) {
        List<String> armies = library.armies(ruleset());
        List<String> regions =
                List.copyOf(library.rulebook(ruleset()).tabletop().regions().keySet());
        Node scenario = library.encounter(
                ruleset(),
                armies.get(number % armies.size()),
                armies.get((number / armies.size() + 2 * number + 1) % armies.size()),
                regions.get((number + number / armies.size()) % regions.size()));
        return library.open(scenario, null).stage(number).setup();
    }

    /** A few unlike battles, for the checks that are too slow to run on all. */
    List<Setup> samples() {
        return List.of(
                Drills.scenario(scenarios().get(0)).stage(1).setup(),
                Drills.scenario(ruleset() + "-mirror").stage(2).setup(),
                encounter(3));
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void everyBotFinishesEveryScenario(String id) {
        Fixture fixture = Drills.scenario(id);
        for (int seed = 0; seed < BATTLES; seed++) {
            assertThat(RandomPlay.fight(fixture.stage(seed).setup(), BotKind.RANDOM, seed)
                            .verdict())
                    .isNotNull();
        }
        for (BotKind kind : List.of(BotKind.RUSH, BotKind.HOLD, BotKind.DRILL)) {
            for (int seed = 0; seed <= BATTLES / 20; seed++) {
                assertThat(RandomPlay.fight(fixture.stage(seed).setup(), kind, seed)
                                .verdict())
                        .isNotNull();
            }
        }
    }

    @Test
    void randomPlayFinishesWithRolledArmiesOnRolledGround() {
        for (int seed = 0; seed < BATTLES; seed++) {
            assertThat(RandomPlay.fight(encounter(seed), BotKind.RANDOM, seed).verdict())
                    .isNotNull();
        }
    }

    @Test
    void drillFinishesWithEveryArmyList() {
        for (int seed = 0; seed < Math.max(BATTLES, library.armies(ruleset()).size()); seed++) {
            assertThat(RandomPlay.fight(encounter(seed), BotKind.DRILL, seed).verdict())
                    .isNotNull();
        }
    }

    @Test
    void everyLineOfEveryArmyListIsALegalUnit() {
        Rulebook rulebook = library.rulebook(ruleset());
        assertThat(library.armies(ruleset())).isNotEmpty().allSatisfy(id -> {
            ArmyList list = new ArmyList(
                    library.army(ruleset(), id), rulebook.tabletop().army());
            assertThat(Army.read(rulebook, list.everyOption()).bases()).isPositive();
        });
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everyOfferIsLegalAndCanBeShown(Setup setup) {
        Dice dice = new SeededDice(1);
        RandomPlay.fight(setup, BotKind.RANDOM, 1, null, (battle, order) -> {
            Snapshot before = dice.d6() == 1 ? battle.snapshot() : null;
            Decision decision = battle.decision();
            assertThat(decision.title() + decision.text() + decision.label(order))
                    .doesNotContain("{", "null");
            if (before != null) {
                assertThat(decision.offers().size() + decision.amounts().size()).isPositive();
                for (Order offer : decision.offers()) {
                    assertThat(battle.check(offer)).as(offer.toString()).isNull();
                    decision.forecast(offer)
                            .forEach(roll ->
                                    assertThat(roll.odds(300, 10).chances()).isNotEmpty());
                }
                if (decision instanceof Manoeuvres manoeuvres && !order.pieces().isEmpty()) {
                    assertThat(manoeuvres.ghosts(order)).hasSameSizeAs(order.pieces());
                    manoeuvres.groups().forEach(manoeuvres::overlays);
                }
                battle.pieces().stream().filter(battle.table()::has).forEach(battle.appearance()::look);
                Side.BOTH.forEach(
                        side -> assertThat(battle.appearance().gauges(side)).isNotEmpty());
                assertThat(battle.snapshot()).as("looking changes nothing").isEqualTo(before);
            }
        });
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aWrongOrderIsRefusedAndChangesNothing(Setup setup) {
        Dice dice = new SeededDice(2);
        TableBattle<?> trial = setup.open(new SeededDice(3));
        int[] refused = {0};
        RandomPlay.fight(setup, BotKind.RANDOM, 2, null, (battle, order) -> {
            trial.restore(battle.state());
            Order mangled = mangle(trial, order, dice);
            if (trial.check(mangled) == null) {
                trial.submit(mangled);
                RandomPlay.checkPlaces(trial);
                return;
            }
            refused[0]++;
            assertThatThrownBy(() -> trial.submit(mangled)).isInstanceOf(BadInput.class);
            assertThat(trial.signature()).isEqualTo(battle.signature());
            assertThat(trial.state().agenda().entries())
                    .isEqualTo(battle.state().agenda().entries());
            if (trial.decision() instanceof Manoeuvres manoeuvres) {
                List<Stand> own = List.of(dice.pick(trial.pieces().stream()
                        .filter(piece -> piece.side() == manoeuvres.side())
                        .toList()));
                Solution solution = manoeuvres.solve(own, Wish.at(dice.pick(trial.pieces())));
                assertThat(solution.order() == null ? null : trial.check(solution.order()))
                        .isNull();
                manoeuvres
                        .offersFor(own)
                        .forEach(offer -> assertThat(trial.check(offer)).isNull());
            }
        });
        assertThat(refused[0]).isPositive();
    }

    private static Order mangle(TableBattle<?> battle, Order order, Dice dice) {
        Piece any = dice.pick(battle.pieces());
        int size = dice.pick(List.of(-1, 7, 450, 90_000, Integer.MAX_VALUE, Integer.MIN_VALUE));
        return switch (dice.roll(8)) {
            case 1 ->
                new Order(
                        dice.pick(battle.decision().verbs()),
                        order.pieces(),
                        order.target(),
                        order.amount(),
                        order.legs());
            case 2 -> new Order(order.verb(), List.of(), order.target(), order.amount(), order.legs());
            case 3 -> new Order(order.verb(), List.of(any), order.target(), order.amount(), order.legs());
            case 4 ->
                new Order(
                        order.verb(),
                        List.of(any, dice.pick(battle.pieces())),
                        order.target(),
                        order.amount(),
                        order.legs());
            case 5 -> order.at(any);
            case 6 -> order.at(null);
            case 7 -> order.with(size);
            default ->
                order.along(List.of(new Leg(dice.pick(List.of(Leg.Kind.values())), size, dice.pick(List.of(0, size)))));
        };
    }

    @ParameterizedTest
    @MethodSource("samples")
    void savingAtEveryDecisionAndListeningChangeNothing(Setup setup) {
        List<Order> orders = new ArrayList<>();
        List<Event> events = new ArrayList<>();
        TableBattle<?> whole =
                RandomPlay.fight(setup, BotKind.RANDOM, 3, events::add, (battle, order) -> orders.add(order));
        Dice dice = new SeededDice(Seeds.dice(3));
        TableBattle<?> battle = setup.open(dice);
        battle.start();
        for (Order order : orders) {
            Snapshot saved = battle.snapshot();
            battle = setup.open(dice);
            battle.restore(saved);
            battle.submit(order);
        }
        assertThat(events).isNotEmpty();
        assertThat(battle.snapshot()).isEqualTo(whole.snapshot());
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void turningTheTableChangesNoResult(String id) {
        Staging staging = Drills.scenario(id).stage(4);
        Setup turned = staging.rulebook().rules().setup(staging.scenario().turned());
        TableBattle<?> upright = Seat.fight(staging.setup(), BotKind.DRILL, BotKind.RUSH, 4);
        TableBattle<?> other = Seat.fight(turned, BotKind.DRILL, BotKind.RUSH, 4);
        assertThat(other.verdict()).isEqualTo(upright.verdict());
        assertThat(other.turn()).isEqualTo(upright.turn());
        for (Stand piece : upright.pieces()) {
            assertThat(other.table().has(piece)).isEqualTo(upright.table().has(piece));
            if (upright.table().has(piece)) {
                assertThat(other.table().box(piece))
                        .as(piece.toString())
                        .isEqualTo(upright.table().box(piece).turned());
            }
        }
    }

    /** Where an answer is hidden from the enemy at all, it is wholly hidden: in the state, the prompt and the events. */
    @ParameterizedTest
    @MethodSource("samples")
    void aSecretChangesNothingThatTheOtherSeatSees(Setup setup) {
        RandomPlay.fight(setup, BotKind.DRILL, 5, null, (battle, order) -> {
            Side enemy = battle.decision().side().enemy();
            for (Amount amount : battle.decision().amounts()) {
                Seen least = seenAfter(setup, battle, amount.order().with(amount.min()), enemy);
                Seen most = seenAfter(setup, battle, amount.order().with(amount.max()), enemy);
                if (least.hasSecret() || most.hasSecret()) {
                    assertThat(least.all()).isEqualTo(most.all());
                }
            }
        });
    }

    private record Seen(boolean hasSecret, List<Object> all) {}

    private static Seen seenAfter(Setup setup, TableBattle<?> battle, Order order, Side seat) {
        TableBattle<?> trial = setup.open(new SeededDice(6));
        List<Object> seen = new ArrayList<>();
        trial.restore(battle.state());
        trial.listen(event ->
                seen.add(event instanceof Event.Rolled rolled ? rolled.roll().keys() : event));
        trial.submit(order);
        TableBattle<?> view = setup.open(new SeededDice(7));
        view.mirror(trial, seat);
        seen.addAll(List.of(view.snapshot(), view.appearance().gauges(seat.enemy())));
        if (!view.isOver()) {
            seen.addAll(List.of(view.decision().text(), view.decision().amounts()));
        }
        return new Seen(view.signature() != trial.signature(), seen);
    }

    private List<Event.Rolled> rolls() {
        List<Event.Rolled> rolls = new ArrayList<>();
        for (Setup setup : samples()) {
            for (BotKind kind : List.of(BotKind.RANDOM, BotKind.RUSH, BotKind.DRILL)) {
                RandomPlay.fight(
                        setup,
                        kind,
                        8,
                        event -> {
                            if (event instanceof Event.Rolled rolled) {
                                rolls.add(rolled);
                            }
                        },
                        (battle, order) -> {});
            }
        }
        return rolls;
    }

    @Test
    void anUmpireGivenATablesSituationsAndDiceGetsItsOutcomes() {
        assertThat(rolls()).isNotEmpty().allSatisfy(rolled -> {
            Procedure<?, ?> procedure = rolled.roll().procedure();
            assertThat(library.rulebook(ruleset()).procedure(procedure.id()).title())
                    .isEqualTo(procedure.title());
            List<String> keys = rolled.roll().keys().entrySet().stream()
                    .map(key -> key.getKey() + "=" + key.getValue())
                    .toList();
            Dice dice = new GivenDice(
                    rolled.resolution().faces().stream().map(Face::value).toList());
            assertThat(Drills.roll(procedure, keys).resolve(dice))
                    .as(procedure.id() + keys)
                    .isEqualTo(rolled.resolution());
        });
    }

    @Test
    void oddsSumToOneAndMatchRollingEveryFace() {
        Map<String, Integer> tried = new HashMap<>();
        Set<Record> seen = new HashSet<>();
        int matched = 0;
        for (Event.Rolled rolled : rolls()) {
            Roll<?, ?> roll = rolled.roll();
            double ways = rolled.resolution().faces().stream()
                    .mapToDouble(Face::sides)
                    .reduce(1, (a, b) -> a * b);
            if (ways > MOST_FACES
                    || !seen.add(roll.situation())
                    || tried.merge(roll.procedure().id(), 1, Integer::sum) > 12) {
                continue;
            }
            Odds odds = roll.odds();
            assertThat(odds.chances().stream().map(Odds.Chance::p).reduce(BigFraction.ZERO, BigFraction::add))
                    .isEqualTo(BigFraction.ONE);
            Map<String, BigFraction> played = new HashMap<>();
            if (odds.exact() && rollEveryFace(roll, List.of(), BigFraction.ONE, played)) {
                assertThat(odds.chances()).as(roll.keys().toString()).hasSameSizeAs(played.keySet());
                played.forEach(
                        (id, p) -> assertThat(odds.of(id)).as(id + roll.keys()).isEqualTo(p));
                matched++;
            }
        }
        assertThat(matched).isGreaterThan(5);
    }

    /** With ordinary dice, and none of the enumerator's short cuts. False when there are too many faces. */
    private static boolean rollEveryFace(
            Roll<?, ?> roll, List<Integer> faces, BigFraction p, Map<String, BigFraction> played) {
        Iterator<Integer> given = faces.iterator();
        int[] wanted = {0};
        String id = roll.resolve(sides -> {
                    wanted[0] = wanted[0] == 0 && !given.hasNext() ? sides : wanted[0];
                    return given.hasNext() ? given.next() : 1;
                })
                .outcome()
                .id();
        if (wanted[0] == 0) {
            played.merge(id, p, BigFraction::add);
            return true;
        }
        boolean small = p.doubleValue() / wanted[0] > 0.1 / MOST_FACES;
        for (int face = 1; small && face <= wanted[0]; face++) {
            small = rollEveryFace(
                    roll, Stream.concat(faces.stream(), Stream.of(face)).toList(), p.divide(wanted[0]), played);
        }
        return small;
    }

    @Test
    void seededBattlesGoAsTheyDid() {
        long digest = 0;
        for (String id : scenarios()) {
            for (BotKind kind : List.of(BotKind.RANDOM, BotKind.DRILL)) {
                digest = SeededDice.derive(
                        digest,
                        Seat.fight(Drills.scenario(id).stage(9).setup(), kind, BotKind.DRILL, 9)
                                .signature());
            }
        }
        assertThat(HexFormat.of().toHexDigits(digest)).isEqualTo(signature());
    }
}
