package acies.table.umpire;

import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.form.Field;
import acies.engine.form.Form;
import acies.engine.play.Roll;
import acies.engine.procedure.Outcome;
import acies.engine.state.Piece;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A roll with whatever keys of its situation the umpire has set by hand. */
record Overruled<S extends Record, O extends Outcome>(Roll<S, O> roll, List<Blank> blanks, List<String> changes) {
    static <S extends Record, O extends Outcome> Overruled<S, O> of(
            Roll<S, O> surveyed, String prefix, Map<String, String> values) {
        Form<S> form = surveyed.procedure().form();
        Map<String, String> before = surveyed.keys();
        Map<String, String> keys = new LinkedHashMap<>(before);
        keys.replaceAll((key, value) -> values.getOrDefault(prefix + key, value));
        Roll<S, O> roll = surveyed;
        List<Fault> faults = List.of();
        if (!keys.equals(before)) {
            try {
                S situation = form.read(Node.of(Place.NOWHERE, keys));
                Roll<S, O> changed = new Roll<>(surveyed.procedure(), situation, surveyed.side(), surveyed.cast());
                // Some situations are refused only when they are rolled.
                changed.resolve(sides -> 1);
                roll = changed;
            } catch (BadInput refused) {
                faults = refused.faults();
            }
        }
        List<Blank> blanks = new ArrayList<>();
        List<String> changes = new ArrayList<>();
        for (Field field : form.fields()) {
            String key = field.key();
            String value = keys.get(key);
            if (value != null) {
                List<? extends Piece> who = surveyed.cast().playing(key.substring(0, Math.max(0, key.indexOf('.'))));
                Piece about = who.isEmpty() ? null : who.get(0);
                String old = Objects.requireNonNull(before.get(key));
                boolean changed = !value.equals(old);
                Blank blank = Blank.of(field, prefix + key, about, value, changed ? faultOf(key, faults) : "");
                blanks.add(blank);
                if (changed) {
                    changes.add(blank.heading() + ": "
                            + Blank.of(field, key, about, old, "").said() + " to " + blank.said());
                }
            }
        }
        return new Overruled<>(roll, blanks, changes);
    }

    /** Keys that disagree with each other are all at fault. */
    private static String faultOf(String key, List<Fault> faults) {
        return faults.stream()
                .filter(fault -> fault.key().equals(key) || fault.key().isEmpty())
                .map(Fault::message)
                .findFirst()
                .orElse("");
    }
}
