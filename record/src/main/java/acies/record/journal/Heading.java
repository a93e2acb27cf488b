package acies.record.journal;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import acies.record.library.Staging;
import acies.table.scenario.Scenario;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What is settled before a game begins.
 *
 * @param seed in decimal digits, since many readers of JSON round a long
 * @param pieces the name of each, by its id
 * @param rules the rule data with any house rules applied, as maps, lists and text
 * @param scenario likewise, with its armies and ground rolled
 */
public record Heading(
        String ruleset,
        String title,
        String seed,
        Player a,
        Player b,
        Map<String, String> pieces,
        Object rules,
        Object scenario) {
    public static final String HUMAN = "human";

    /**
     * One side.
     *
     * @param name the army's
     * @param player {@link #HUMAN} or a bot's id
     */
    public record Player(String name, String player) {}

    public Heading {
        try {
            seed = Long.toString(Long.parseLong(seed));
        } catch (NumberFormatException wrong) {
            throw new BadInput("the seed " + Words.quote(seed) + " is not a whole number");
        }
    }

    static Heading of(Staging staging, long seed, String playerA, String playerB, List<? extends Piece> pieces) {
        Scenario scenario = staging.scenario();
        Map<String, String> names = new LinkedHashMap<>();
        pieces.forEach(piece -> names.put(piece.id(), piece.name()));
        return new Heading(
                staging.rulebook().id(),
                scenario.story().title(),
                Long.toString(seed),
                new Player(scenario.a().name(), playerA),
                new Player(scenario.b().name(), playerB),
                names,
                staging.rulebook().data().plain(),
                staging.source().plain());
    }

    public Player side(Side side) {
        return side.of(a, b);
    }

    public long seedNumber() {
        return Long.parseLong(seed);
    }

    /** The battle under the rule data that it began with. */
    public Staging stage(Library library) {
        Rulebook rulebook = library.rulebook(ruleset).stored(Node.of(new Place("the saved rules", 0), rules));
        return Staging.of(rulebook, Node.of(new Place("the saved scenario", 0), scenario));
    }
}
