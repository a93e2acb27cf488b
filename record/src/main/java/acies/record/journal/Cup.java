package acies.record.journal;

import acies.engine.data.BadInput;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.dice.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game's dice. One that is typed in still takes its draw from the seed, so a count of dice restores them. */
final class Cup implements Dice {
    private final long seed;
    private final List<Integer> faces = new ArrayList<>();
    private SeededDice seeded;
    private Map<Integer, Integer> typed = Map.of();

    Cup(long battleSeed) {
        this.seed = Seeds.dice(battleSeed);
        this.seeded = new SeededDice(seed);
    }

    /** Goes back, or on, to when so many had been rolled. */
    void resume(long rolled) {
        seeded = SeededDice.resumed(seed, rolled);
        begin(Map.of());
    }

    /** Starts the dice of an order. Those typed in are keyed by their place among them. */
    void begin(Map<Integer, Integer> typedIn) {
        faces.clear();
        typed = typedIn;
    }

    @Override
    public int roll(int sides) {
        int face = typed.getOrDefault(faces.size(), seeded.roll(sides));
        if (face < 1 || face > sides) {
            throw new BadInput("A d" + sides + " cannot show " + face + ".");
        }
        faces.add(face);
        return face;
    }

    long rolled() {
        return seeded.rolled();
    }

    List<Integer> faces() {
        return List.copyOf(faces);
    }

    @Nullable
    List<Integer> typed() {
        return typed.isEmpty() ? null : typed.keySet().stream().sorted().toList();
    }
}
