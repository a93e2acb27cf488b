package acies.bots.search;

import acies.bots.script.Scheme;
import acies.bots.script.Stance;
import acies.engine.play.Cast;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts a plan into words for the log. */
final class Intent {
    private static final int SENTENCES = 3;

    private Intent() {}

    /** The briefs with most troops. A unit whose parts have different work is named only for the first. */
    static String of(List<? extends Stand> troops, Scheme plan) {
        Map<String, List<Stand>> byBrief = troops.stream()
                .filter(piece -> plan.of(piece).stance() != Stance.USUAL)
                .collect(Collectors.groupingBy(
                        piece -> plan.of(piece).words(), LinkedHashMap::new, Collectors.toCollection(ArrayList::new)));
        List<List<Stand>> parties = new ArrayList<>(byBrief.values());
        parties.sort(Comparator.comparingInt(party -> -party.size()));
        Set<String> named = new HashSet<>();
        List<String> sentences = new ArrayList<>();
        for (List<Stand> party : parties) {
            party.removeIf(piece -> !named.add(piece.name()));
            if (!party.isEmpty() && sentences.size() < SENTENCES) {
                sentences.add(
                        Cast.names(party) + " are to " + plan.of(party.get(0)).words() + ".");
            }
        }
        return sentences.isEmpty() ? "All are to keep to the plan." : String.join(" ", sentences);
    }
}
