package acies.engine.dice;

import acies.engine.data.BadInput;
import java.util.Arrays;
import java.util.List;

/** Dice that a player rolled and typed in, or that a record holds. */
public final class GivenDice implements Dice {
    private final List<Integer> faces;
    private int used;

    public GivenDice(List<Integer> faces) {
        this.faces = List.copyOf(faces);
    }

    public static GivenDice of(int... faces) {
        return new GivenDice(Arrays.stream(faces).boxed().toList());
    }

    @Override
    public int roll(int sides) {
        if (used == faces.size()) {
            throw new BadInput("too few dice: " + used + " given, and a d" + sides + " is needed next");
        }
        int face = faces.get(used++);
        if (face < 1 || face > sides) {
            throw new BadInput("die " + used + " is a d" + sides + ", which cannot show " + face);
        }
        return face;
    }

    public int unused() {
        return faces.size() - used;
    }
}
