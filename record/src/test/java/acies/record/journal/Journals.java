package acies.record.journal;

import acies.engine.play.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Journals written by hand, of a ruleset that does not exist. */
public final class Journals {
    private Journals() {}

    /** An opening, and an order for each turn. */
    public static Journal ofTurns(int turns) {
        Heading heading = new Heading(
                "long-gone",
                "Μαραθών",
                Long.toString(Long.MAX_VALUE - 1),
                new Heading.Player("Ἀθηναῖοι", Heading.HUMAN),
                new Heading.Player("Perses d'Été", "drill"),
                Map.of("a1", "Phalanx"),
                Map.of("pace", "4"),
                Map.of("title", "Μαραθών"));
        List<Entry> entries = new ArrayList<>();
        entries.add(new Entry(
                null,
                null,
                List.of(),
                null,
                List.of(),
                Map.of("a1.x", "7", "a1.shaken", "true"),
                List.of(new Snapshot.Pending("move", "a", null, null, 0))));
        for (int turn = 1; turn <= turns; turn++) {
            entries.add(entry(turn, Map.of("battle.turn", "" + turn, "a1.shaken", "")));
        }
        return new Journal(heading, entries);
    }

    public static Journal wonByB() {
        Journal going = ofTurns(2);
        List<Entry> entries = new ArrayList<>(going.entries());
        entries.add(entry(2, Map.of("battle.result", "b", "battle.cause", "general-lost")));
        return new Journal(going.heading(), entries);
    }

    private static Entry entry(int turn, Map<String, String> cells) {
        return new Entry(
                "a",
                new WrittenOrder("rally", List.of("a1"), null, 0, List.of()),
                List.of(5),
                null,
                List.of(new Happening("rallies", turn, "a", List.of("a1"), null, 0, "Phalanx rally.", null, List.of())),
                cells,
                null);
    }
}
