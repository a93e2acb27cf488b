package acies.rules.suite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.data.Node;
import acies.engine.dice.Dice;
import acies.engine.dice.GivenDice;
import acies.engine.odds.Odds;
import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Line;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Procedure;
import acies.engine.procedure.Resolution;
import acies.engine.state.Side;
import acies.record.file.Yaml;
import acies.record.library.Fixture;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.table.game.TableBattle;
import acies.table.troops.Stand;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Short ways for tests to reach a ruleset as users do: by keys, and by scenario text. */
public final class Drills {
    private Drills() {}

    public static Rulebook rulebook(String ruleset) {
        return Library.standard().rulebook(ruleset);
    }

    /** The rules under a house-rule file, which names its ruleset. */
    public static Rulebook house(String yaml) {
        Node file = Yaml.parse("house.yaml", yaml);
        return Library.standard().rulebookOf(file).with(file);
    }

    /** Resolves a command such as {@code "melee a.type=pike b.type=pike"}, which must use up the dice. */
    public static Resolution<?> resolve(Rulebook rulebook, String command, int... faces) {
        GivenDice dice = GivenDice.of(faces);
        Resolution<?> resolution = roll(rulebook, command).resolve(dice);
        assertThat(dice.unused()).as("dice left over by " + command).isZero();
        return resolution;
    }

    public static String outcome(Rulebook rulebook, String command, int... faces) {
        return resolve(rulebook, command, faces).outcome().id();
    }

    /** The totals of a resolution's columns, in order. */
    public static List<Integer> totals(Resolution<?> resolution) {
        return resolution.lines().stream()
                .filter(line -> line.kind() == Line.Kind.TOTAL)
                .map(Line::value)
                .toList();
    }

    /** Each outcome's id with its fraction. */
    public static Map<String, String> odds(Rulebook rulebook, String command) {
        return fractions(roll(rulebook, command).odds());
    }

    public static Map<String, String> oddsToFinish(Rulebook rulebook, String command) {
        List<String> words = List.of(command.strip().split("\\s+", -1));
        return fractions(toFinish((Contest<?, ?>) rulebook.procedure(words.get(0)), words.subList(1, words.size())));
    }

    private static <S extends Record> Odds toFinish(Contest<S, ?> contest, List<String> keys) {
        return Odds.toFinish(contest, contest.form().read(keys));
    }

    private static Map<String, String> fractions(Odds odds) {
        assertThat(odds.exact()).as("the odds are exact").isTrue();
        Map<String, String> fractions = new LinkedHashMap<>();
        odds.chances().forEach(chance -> fractions.put(chance.outcome().id(), chance.fraction()));
        return fractions;
    }

    private static Roll<?, ?> roll(Rulebook rulebook, String command) {
        List<String> words = List.of(command.strip().split("\\s+", -1));
        return roll(rulebook.procedure(words.get(0)), words.subList(1, words.size()));
    }

    static <S extends Record, O extends Outcome> Roll<S, O> roll(Procedure<S, O> procedure, List<String> keys) {
        return new Roll<>(procedure, procedure.form().read(keys), Side.A, Cast.of("", List.of()));
    }

    public static Fixture scenario(String id) {
        return Library.standard().open(Library.standard().scenario(id), null);
    }

    /** A scenario from its text, started with these dice. */
    public static TableBattle<?> start(String yaml, Dice dice) {
        TableBattle<?> battle = Library.standard()
                .open(Yaml.parse("test.yaml", yaml), null)
                .stage(0)
                .setup()
                .open(dice);
        battle.start();
        return battle;
    }

    /** The first piece with this name. */
    public static Stand piece(TableBattle<?> battle, String name) {
        return battle.pieces().stream()
                .filter(piece -> piece.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Every piece with this name. */
    public static List<Stand> pieces(TableBattle<?> battle, String name) {
        return battle.pieces().stream()
                .filter(piece -> piece.name().equals(name))
                .map(Stand.class::cast)
                .toList();
    }
}
