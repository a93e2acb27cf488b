package acies.rules.hoplite.troops;

import acies.engine.data.RuleData;
import acies.engine.data.Words;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

public enum Training {
    A("guards and veterans"),
    B("regularly drilled"),
    C("yearly service"),
    D("hardly drilled");

    private final String text;

    Training(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }

    public boolean isDrilled() {
        return this == A || this == B;
    }

    /** A section of the rule data that has an entry for each grade, in the grades' order. */
    public static <T> List<T> each(RuleData section, Function<RuleData, T> reading) {
        return Arrays.stream(values())
                .map(grade -> reading.apply(section.get(Words.id(grade))))
                .toList();
    }
}
