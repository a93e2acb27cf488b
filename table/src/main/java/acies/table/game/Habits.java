package acies.table.game;

import java.util.Arrays;

/** A value for every {@link Habit}: the wisdom of one game's players. It changes what a bot chooses, never what the rules do. */
public final class Habits {
    public static final Habits USUAL =
            new Habits(Arrays.stream(Habit.values()).mapToDouble(Habit::usual).toArray());

    private final double[] values;

    private Habits(double[] values) {
        this.values = values;
    }

    public double of(Habit habit) {
        return values[habit.ordinal()];
    }

    public Habits with(Habit habit, double value) {
        double[] changed = values.clone();
        changed[habit.ordinal()] = value;
        return new Habits(changed);
    }
}
