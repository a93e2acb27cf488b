package acies.engine.dice;

import java.util.function.Consumer;

/** Dice whose every face is reported. */
public record WatchedDice(Dice dice, Consumer<Face> watcher) implements Dice {
    @Override
    public int roll(int sides) {
        int value = dice.roll(sides);
        watcher.accept(new Face(sides, value));
        return value;
    }
}
