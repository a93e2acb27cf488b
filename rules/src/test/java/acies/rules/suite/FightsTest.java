package acies.rules.suite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.data.BadInput;
import acies.engine.dice.GivenDice;
import acies.engine.dice.SeededDice;
import acies.engine.odds.Odds;
import acies.engine.play.Event;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Line;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Resolution;
import acies.engine.procedure.Tally;
import acies.engine.state.Side;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.table.game.TableBattle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

/** The {@code fight} procedures string together the rolls that two units would make on the table. */
class FightsTest {
    private static Contest<?, ?> fight(String ruleset) {
        return (Contest<?, ?>) Library.standard().rulebook(ruleset).procedure("fight");
    }

    @Test
    void hoplitesFightAsOnTheTable() {
        String unit = "{name: %s, type: close-infantry, class: %s, bases: %d, files: %3$d, at: [%d, %d]}";
        Set<String> endings = followPlay(
                "hoplite",
                "table: {width: 140, depth: 80}\nsides:\n  a: {units: [%s, %s]}\n  b: {units: [%s, %s]}"
                        .formatted(
                                unit.formatted("Men", "A8B", 10, 70, 30),
                                unit.formatted("Far", "A9A", 12, 125, 5),
                                unit.formatted("Foe", "B7C", 10, 70, 30),
                                unit.formatted("Off", "A9A", 12, 15, 75)),
                "a.type=close-infantry a.class=A8B a.bases=10 b.type=close-infantry b.class=B7C b.bases=10");
        assertThat(endings).contains("a", "b", "apart");
    }

    @Test
    void lightTroopGameUnitsFightAsOnTheTable() {
        Set<String> endings =
                followPlay("simon-ancients", """
                rules: {morale: {modifiers: {an-inch: 0}}}
                sides:
                  a: {leaders: [{name: A, at: [36, 4]}], units: [{name: Men, type: heavy-foot, bases: 3, at: [36, 24]}]}
                  b: {leaders: [{name: B, at: [36, 44]}], units: [{name: Foe, type: medium-foot, bases: 3, at: [36, 24]}]}
                """, "a.type=heavy-foot a.stands=3 b.type=medium-foot b.stands=3");
        assertThat(endings).contains("a", "b");
    }

    /** Players who only pass leave two units in contact to fight it out. */
    private static Set<String> followPlay(String ruleset, String scenario, String keys) {
        var setup = Library.standard()
                .open(Yaml.parse("test", "ruleset: " + ruleset + "\ntitle: Test\n" + scenario), null)
                .stage(0)
                .setup();
        Set<String> endings = new HashSet<>();
        for (int seed = 0; seed < 300; seed++) {
            List<Event.Rolled> rolls = new ArrayList<>();
            TableBattle<?> battle = setup.open(new SeededDice(seed));
            battle.listen(event -> {
                if (event instanceof Event.Rolled rolled
                        && rolled.roll().procedure().id().matches("melee|morale|survive")) {
                    rolls.add(rolled);
                }
            });
            battle.start();
            while (!battle.isOver() && battle.turn() < 9) {
                battle.submit(battle.decision().offers().get(0));
            }
            boolean bFirst = fight(ruleset).form().keys().contains("b-turn")
                    && rolls.get(0).roll().side() == Side.B;
            endings.add(follow(fight(ruleset), keys + (bFirst ? " b-turn=true" : ""), rolls, seed));
        }
        return endings;
    }

    private static <S extends Record, O extends Outcome> String follow(
            Contest<S, O> fight, String keys, List<Event.Rolled> rolls, int seed) {
        S situation = fight.form().read(List.of(keys.split(" ")));
        while (fight.ending(situation) == null) {
            O outcome = null;
            // On the table, the side whose turn it is rolls first.
            for (int i = 0; outcome == null && i < Math.min(3, rolls.size()); i++) {
                outcome = repeat(fight, situation, rolls.get(i));
                if (outcome != null) {
                    rolls.remove(i);
                }
            }
            assertThat(outcome)
                    .as(
                            "seed %d: one of%n%s%nfor%n%s",
                            seed,
                            rolls.stream()
                                    .limit(3)
                                    .map(real -> real.roll().keys())
                                    .toList(),
                            fight.form().write(situation))
                    .isNotNull();
            situation = fight.after(situation, outcome);
        }
        return fight.ending(situation).id();
    }

    /** The fight's next step, if with this roll's dice it has this roll's working. */
    private static <S extends Record, O extends Outcome> O repeat(Contest<S, O> fight, S situation, Event.Rolled real) {
        List<Integer> faces = new ArrayList<>();
        real.resolution().faces().forEach(face -> faces.add(face.value()));
        if (real.roll().procedure().id().equals("melee")
                && real.roll().side().id().equals("b")) {
            Collections.reverse(faces);
        }
        try {
            Resolution<O> own = Resolution.of(fight, situation, new GivenDice(faces));
            return values(own).equals(values(real.resolution())) && isFor(fight, situation, real)
                    ? own.outcome()
                    : null;
        } catch (BadInput otherDice) {
            return null;
        }
    }

    /** Like units make like rolls, so a test must also be the right unit's. */
    private static <S extends Record> boolean isFor(Contest<S, ?> fight, S situation, Event.Rolled real) {
        var keys = fight.form().write(situation);
        boolean byA = "true".equals(keys.get("a.owes-test"))
                || keys.getOrDefault("a.next", "").matches("survive|morale");
        return real.roll().procedure().id().equals("melee")
                || real.roll().side().id().equals(byA ? "a" : "b");
    }

    private static List<Integer> values(Resolution<?> resolution) {
        return resolution.lines().stream().map(Line::value).sorted().toList();
    }

    @Test
    void tanksFireByTurnsUntilADivisionIsGone() {
        assertThat(duel(fight("simon-tanks"), "a.type=gun b.type=gun a.tanks=2 b.tanks=1", 99, 20, 80, 10, 1, 78, 60))
                .as("a misses, and loses a tank to b's hit; its last then hits three times, and b fails at 77")
                .isEqualTo("a");
        assertThat(toFinish(fight("simon-tanks"), "a.type=gun b.type=gun a.crossed=30 b.crossed=30 a.tanks=4 b.tanks=4")
                        .of("a"))
                .as("the first hit wins, and each hits one time in four")
                .isEqualTo(BigFraction.of(4, 7));
    }

    private static <S extends Record, O extends Outcome> String duel(Contest<S, O> fight, String keys, int... faces) {
        GivenDice dice = GivenDice.of(faces);
        S situation = fight.form().read(List.of(keys.split(" ")));
        while (fight.ending(situation) == null) {
            situation = fight.after(situation, fight.resolve(situation, dice, Tally.silent()));
        }
        assertThat(dice.unused()).isZero();
        return fight.ending(situation).id();
    }

    private static <S extends Record> Odds toFinish(Contest<S, ?> fight, String keys) {
        return Odds.toFinish(fight, fight.form().read(List.of(keys.split(" "))));
    }
}
