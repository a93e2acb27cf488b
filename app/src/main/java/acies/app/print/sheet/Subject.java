package acies.app.print.sheet;

import acies.app.print.paper.Phrases;
import acies.engine.data.Node;
import acies.engine.dice.SeededDice;
import acies.engine.state.Side;
import acies.record.army.Intake;
import acies.record.library.Army;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.library.Staging;
import acies.record.validate.FileKind;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is to be printed: a ruleset, one army, or a scenario.
 *
 * @param published the rulebook before house rules
 * @param staging null for a ruleset alone
 * @param sides those with an army to print
 * @param seed the one that rolled the armies or the ground; null if nothing was rolled
 */
public record Subject(
        String name,
        Rulebook rulebook,
        Rulebook published,
        @Nullable Staging staging,
        List<Side> sides,
        @Nullable Long seed) {
    /** A side of the table that an army is drawn up on, in millimetres. The largest fits. */
    private static final int PARADE_GROUND = 20_000;

    public static Subject ruleset(Library library, Rulebook rulebook) {
        return new Subject(
                rulebook.ruleset().title(), rulebook, library.rulebook(rulebook.id()), null, List.of(), null);
    }

    /** An army, or a list to roll one from. */
    public static Subject army(Library library, Rulebook rulebook, Node source, long seed) {
        Intake intake = Intake.of(rulebook, source, new Intake.Wishes(null, false, seed, null, null));
        boolean rolled = intake.recruiter() != null;
        Army army = intake.army();
        Node side = Army.asSide(army.source());
        double edge = Math.floor(rulebook.tabletop().scale().in((double) PARADE_GROUND * Box.MM));
        Node parade = Node.of(
                source.place(),
                Map.of(
                        "title",
                        "Parade",
                        "mirror",
                        true,
                        "table",
                        Map.of("width", edge, "depth", edge),
                        "sides",
                        Map.of("a", side)));
        return new Subject(
                army.name(),
                rulebook,
                library.rulebook(rulebook.id()),
                Staging.of(rulebook, parade),
                List.of(Side.A),
                rolled ? seed : null);
    }

    public static Subject battle(Library library, Staging staging, @Nullable Long seed) {
        return new Subject(
                staging.scenario().story().title(),
                staging.rulebook(),
                library.rulebook(staging.rulebook().id()),
                staging,
                Side.BOTH,
                seed);
    }

    /** A scenario, an army, an army list or house rules, whichever the file is. */
    public static Subject file(Library library, Node source, @Nullable Node houseRules, long seed) {
        FileKind kind = FileKind.of(source);
        if (kind == FileKind.SCENARIO) {
            Staging staging = library.open(source, houseRules).stage(seed);
            return battle(library, staging, staging.source().plain().equals(source.plain()) ? null : seed);
        }
        if (kind == FileKind.ARMY || kind == FileKind.ARMY_LIST) {
            return army(library, library.rulebookOf(source).with(houseRules), source, seed);
        }
        if (kind == FileKind.HOUSE_RULES) {
            return ruleset(library, library.rulebookOf(source).with(houseRules).with(source));
        }
        throw source.fault("this is " + kind.text() + ", and only a scenario, an army or house rules can be printed");
    }

    List<String> houseChanges() {
        return HouseChanges.of(rulebook, published);
    }

    /** The rules, and the seed that gives these sheets again. */
    String provenance() {
        return Phrases.dotted(
                rulebook.ruleset().title(),
                houseChanges().isEmpty() ? "" : "with house rules",
                seed == null ? "" : "seed " + seed);
    }

    /** The battle at its first decision. */
    TableBattle<?> battle() {
        TableBattle<?> battle = Objects.requireNonNull(staging).setup().open(new SeededDice(0));
        battle.start();
        return battle;
    }
}
