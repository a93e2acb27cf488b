package acies.table.scenario;

import acies.engine.state.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a scenario adds to its ruleset's own ways of winning. */
public record VictoryConditions(List<Objective> objectives, Nightfall nightfall) {
    public static final int MOST_OBJECTIVES = 6;
    public static final VictoryConditions USUAL = new VictoryConditions(List.of(), Nightfall.USUAL);

    /** Who has the day when night falls on an undecided battle. */
    public enum Nightfall {
        USUAL,
        A,
        B,
        DRAW;

        public @Nullable Side winner() {
            return this == A ? Side.A : this == B ? Side.B : null;
        }
    }

    /** For the players, a sentence for each condition. */
    public String text(Force a, Force b) {
        List<String> sentences = new ArrayList<>();
        objectives.forEach(objective -> sentences.add(objective.text(a, b)));
        Side lasting = nightfall.winner();
        if (nightfall != Nightfall.USUAL) {
            sentences.add("If night falls first, "
                    + (lasting == null
                            ? "the battle is drawn."
                            : "victory goes to " + lasting.of(a, b).name() + "."));
        }
        return String.join(" ", sentences);
    }

    VictoryConditions turned() {
        return new VictoryConditions(objectives.stream().map(Objective::turned).toList(), nightfall);
    }
}
