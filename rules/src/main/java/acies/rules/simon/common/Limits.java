package acies.rules.simon.common;

import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.RuleData;
import java.util.List;

/** The least and most that a unit may have of something, written in the rule data as a pair. */
public record Limits(int least, int most) {
    public static Limits read(RuleData pair, int min, int max) {
        List<Node> both = pair.row(2);
        int least = both.get(0).integer(min, max);
        return new Limits(least, both.get(1).integer(least, max));
    }

    public void check(String key, int value) {
        if (value < least || value > most) {
            String message = "must be from " + least + " to " + most + ", not " + value;
            throw new BadInput(List.of(new Fault(Place.NOWHERE, key, message)));
        }
    }
}
