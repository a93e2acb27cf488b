package acies.record.journal;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.dice.Face;
import acies.engine.state.Side;
import acies.record.library.Library;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a journal's orders through today's rules, with the journal's own rule data and seed. It changes nothing. */
public final class Audit {
    private Audit() {}

    /** The first place where the rules and the record part, in words; null if they agree throughout. */
    public static @Nullable String firstDifference(Library library, Journal journal) {
        Heading heading = journal.heading();
        Game game = Game.start(
                heading.stage(library),
                heading.seedNumber(),
                heading.a().player(),
                heading.b().player());
        for (int i = 0; i < journal.entries().size(); i++) {
            Entry recorded = journal.entries().get(i);
            WrittenOrder order = recorded.order();
            String place = i == 0 || order == null
                    ? "entry " + i
                    : "entry " + i + " (turn " + game.battle().turn() + ", order " + Words.quote(order.verb()) + ")";
            try {
                String difference =
                        compare(recorded, i == 0 ? game.journal().entries().get(0) : repeat(game, recorded));
                if (difference != null) {
                    return place + ": " + difference;
                }
            } catch (BadInput refusal) {
                return place + ": the rules refuse it: " + refusal.getMessage();
            }
        }
        return null;
    }

    private static Entry repeat(Game game, Entry recorded) {
        WrittenOrder order = recorded.order();
        if (order == null) {
            throw new BadInput("It has no order.");
        }
        if (order.equals(WrittenOrder.DRAW)) {
            return game.agreeADraw();
        }
        Map<Integer, Integer> typed = new LinkedHashMap<>();
        for (int place : Objects.requireNonNullElse(recorded.typed(), List.<Integer>of())) {
            if (place < 0 || place >= recorded.dice().size()) {
                throw new BadInput("It has no die " + (place + 1) + ".");
            }
            typed.put(place, recorded.dice().get(place));
        }
        return order.equals(WrittenOrder.CONCEDE)
                ? game.concede(Side.A.id().equals(recorded.side()) ? Side.A : Side.B)
                : game.give(order.read(game.battle()), "", typed);
    }

    private static @Nullable String compare(Entry recorded, Entry repeated) {
        Map<String, String> was = facts(recorded);
        Map<String, String> now = facts(repeated);
        return Stream.concat(was.keySet().stream(), now.keySet().stream())
                .filter(what -> !Objects.equals(was.get(what), now.get(what)))
                .findFirst()
                .map(what -> "for " + what + " the save has " + was.getOrDefault(what, "nothing")
                        + ", but the rules give " + now.getOrDefault(what, "nothing"))
                .orElse(null);
    }

    /** Causes come before their effects. Wording is left out, since it may be improved. */
    private static Map<String, String> facts(Entry entry) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("the side", String.valueOf(entry.side()));
        for (int i = 0; i < entry.dice().size(); i++) {
            facts.put("die " + (i + 1), entry.dice().get(i).toString());
        }
        List<Happening> events = entry.events().stream()
                .filter(event ->
                        !event.kind().equals(Happening.INTENT) && !event.kind().equals(Happening.BRANCH))
                .toList();
        for (int i = 0; i < events.size(); i++) {
            Happening event = events.get(i);
            String name = "event " + (i + 1);
            Throw roll = event.roll();
            if (roll == null) {
                String other = event.other() == null ? "" : " " + event.other();
                facts.put(name, Words.quote(event.kind()) + " " + event.pieces() + other + " " + event.value());
                continue;
            }
            for (int line = 0; line < roll.lines().size(); line++) {
                Throw.Row row = roll.lines().get(line);
                List<Integer> dice = row.dice().stream().map(Face::value).toList();
                facts.put(
                        "line " + (line + 1) + " of " + name,
                        (row.rule() + " " + row.value() + (dice.isEmpty() ? "" : " " + dice)).strip());
            }
            facts.put(name, roll.procedure() + " " + Words.quote(roll.outcome()) + " " + event.pieces());
        }
        entry.cells().forEach((name, value) -> facts.put(name, value.isEmpty() ? "its first value" : value));
        return facts;
    }
}
