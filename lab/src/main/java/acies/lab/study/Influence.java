package acies.lab.study;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.dice.Dice;
import acies.engine.dice.Face;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.procedure.Line;
import acies.engine.procedure.Procedure;
import acies.engine.procedure.Resolution;
import acies.record.library.Rulebook;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds where changed rules come into play, by making each roll of a battle again under the old rules with its dice. */
public final class Influence {
    private static final int MOST_REMEMBERED = 20_000;

    private record Situation(String procedure, Record situation) {}

    /** What a change did to one roll. */
    public enum Effect {
        NONE,
        WORKING,
        OUTCOME
    }

    /** The tallies of one battle. */
    final class Count implements Consumer<Event> {
        private int touched;
        private int decided;

        @Override
        public void accept(Event event) {
            if (event instanceof Event.Rolled rolled) {
                Effect effect = on(rolled);
                touched += effect == Effect.NONE ? 0 : 1;
                decided += effect == Effect.OUTCOME ? 1 : 0;
            }
        }

        int touched() {
            return touched;
        }

        int decided() {
            return decided;
        }
    }

    private final Rulebook old;

    /** Putting a situation into the old rules' terms costs more than a roll, and the same ones keep coming. */
    private final Map<Situation, Function<Dice, @Nullable Resolution<?>>> remembered = new ConcurrentHashMap<>();

    public Influence(Rulebook old) {
        this.old = old;
    }

    Count count() {
        return new Count();
    }

    public Effect on(Event.Rolled rolled) {
        Roll<?, ?> roll = rolled.roll();
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.clear();
        }
        Resolution<?> now = rolled.resolution();
        Iterator<Face> faces = now.faces().iterator();
        Resolution<?> then = remembered
                .computeIfAbsent(new Situation(roll.procedure().id(), roll.situation()), unused -> translate(roll))
                // The old rules may roll more dice, or other kinds; those show their middle face.
                .apply(sides -> faces.hasNext() ? Math.min(sides, faces.next().value()) : (sides + 1) / 2);
        if (then == null) {
            return Effect.WORKING;
        }
        if (!then.outcome().id().equals(now.outcome().id())) {
            return Effect.OUTCOME;
        }
        return values(then).equals(values(now)) ? Effect.NONE : Effect.WORKING;
    }

    private static List<Integer> values(Resolution<?> resolution) {
        return resolution.lines().stream().map(Line::value).toList();
    }

    private Function<Dice, @Nullable Resolution<?>> translate(Roll<?, ?> roll) {
        return translate(old.procedure(roll.procedure().id()), Node.of(Place.NOWHERE, roll.keys()));
    }

    /** The result is null where the old rules know no such situation, as with a new troop type. */
    private static <S extends Record> Function<Dice, @Nullable Resolution<?>> translate(
            Procedure<S, ?> procedure, Node keys) {
        try {
            S situation = procedure.form().read(keys);
            Resolution.of(procedure, situation, sides -> 1);
            return dice -> Resolution.of(procedure, situation, dice);
        } catch (BadInput unknown) {
            return dice -> null;
        }
    }
}
