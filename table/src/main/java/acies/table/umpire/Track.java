package acies.table.umpire;

import acies.engine.data.Words;
import acies.engine.state.EnumSlot;
import acies.engine.state.FlagSlot;
import acies.engine.state.IntSlot;
import acies.engine.state.Owner;
import acies.engine.state.State;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;

/**
 * A value on a roster, which the umpire may overrule.
 *
 * @param words what each value is called, from 0; empty for a number
 */
public record Track(String label, int min, int max, List<String> words, IntSupplier get, IntConsumer set) {
    private static final List<String> FLAG = List.of("no", "yes");

    public static Track number(String label, int min, int max, IntSupplier get, IntConsumer set) {
        return new Track(label, min, max, List.of(), get, set);
    }

    public static Track flag(String label, BooleanSupplier get, Consumer<Boolean> set) {
        return new Track(label, 0, 1, FLAG, () -> get.getAsBoolean() ? 1 : 0, value -> set.accept(value == 1));
    }

    public static <O extends Owner> Track of(String label, State state, IntSlot<O> slot, O owner, int min, int max) {
        return number(label, min, max, () -> state.get(slot, owner), value -> state.set(slot, owner, value));
    }

    public static <O extends Owner> Track of(String label, State state, FlagSlot<O> slot, O owner) {
        return flag(label, () -> state.is(slot, owner), value -> state.set(slot, owner, value));
    }

    public static <O extends Owner, E extends Enum<E>> Track of(
            String label, State state, EnumSlot<O, E> slot, O owner) {
        List<E> all = slot.constants();
        List<String> words =
                all.stream().map(constant -> Words.plain(Words.id(constant))).toList();
        return new Track(
                label,
                0,
                all.size() - 1,
                words,
                () -> all.indexOf(state.get(slot, owner)),
                value -> state.set(slot, owner, all.get(value)));
    }

    public String said() {
        return words.isEmpty() ? Integer.toString(get.getAsInt()) : words.get(get.getAsInt());
    }

    int ask(Blanks blanks) {
        int now = get.getAsInt();
        String key = Words.id(label);
        if (words.isEmpty()) {
            return blanks.count(key, label, Math.min(min, now), Math.max(max, now), now);
        }
        return words.equals(FLAG) ? (blanks.tick(key, label, now == 1) ? 1 : 0) : blanks.choice(key, label, words, now);
    }
}
