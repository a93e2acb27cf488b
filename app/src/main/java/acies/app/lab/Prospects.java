package acies.app.lab;

import acies.app.lab.wire.Asking;
import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.odds.Odds;
import acies.engine.procedure.Outcome;
import acies.lab.house.Amendment;
import acies.lab.house.HeatMap;
import acies.lab.house.Question;
import acies.lab.house.Search;
import acies.lab.house.Situations;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Odds before and after house rules. */
public final class Prospects {
    private static final int LONGEST_FRACTION = 25;
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private Prospects() {}

    static Asking.Suggestion suggest(Asking.Interest asking) {
        Question found = Situations.suggest(
                Amendment.read(asking.text()),
                asking.procedure().isEmpty() ? null : asking.procedure(),
                new Search(asking.search()));
        return new Asking.Suggestion(
                found.procedure(),
                found.keys().entrySet().stream()
                        .map(key -> new Asking.Setting(key.getKey(), key.getValue()))
                        .toList());
    }

    static Asking.Shift shift(Asking asking) {
        Amendment rules = Amendment.read(asking.text());
        Question question = question(asking);
        Odds after = question.odds(rules.after(), false);
        return shift(rules.changes().isEmpty() ? after : question.oddsIfKnown(rules.before(), false), after);
    }

    /** With every outcome that either has. */
    public static Asking.Shift shift(@Nullable Odds before, Odds after) {
        Map<String, Odds.Chance> old = byId(before);
        Map<String, Odds.Chance> now = byId(after);
        boolean exact = after.exact() && (before == null || before.exact());
        Map<String, Outcome> outcomes = new LinkedHashMap<>();
        Stream.concat(now.values().stream(), old.values().stream())
                .forEach(chance -> outcomes.putIfAbsent(chance.outcome().id(), chance.outcome()));
        return new Asking.Shift(
                exact,
                before != null,
                outcomes.values().stream()
                        .sorted(Comparator.comparingDouble(outcome -> 0.0 - outcome.favour()))
                        .map(outcome -> new Asking.Prospect(
                                outcome.id(),
                                Words.fill(outcome.text(), Prospects::name),
                                share(old.get(outcome.id())),
                                share(now.get(outcome.id())),
                                exact ? fraction(old.get(outcome.id())) : "",
                                exact ? fraction(now.get(outcome.id())) : ""))
                        .toList());
    }

    /** Where there are no pieces to name, a column goes by its key: {@code A}, {@code B2}, {@code the target}. */
    public static String name(String who) {
        return who.matches("[ab]\\d*") ? who.toUpperCase(Locale.ROOT) : "the " + Words.plain(who);
    }

    private static Map<String, Odds.Chance> byId(@Nullable Odds odds) {
        Map<String, Odds.Chance> chances = new LinkedHashMap<>();
        (odds == null ? List.<Odds.Chance>of() : odds.chances())
                .forEach(chance -> chances.put(chance.outcome().id(), chance));
        return chances;
    }

    private static double share(Odds.@Nullable Chance chance) {
        return chance == null ? 0 : chance.p().doubleValue();
    }

    private static String fraction(Odds.@Nullable Chance chance) {
        String fraction = chance == null ? "0" : chance.fraction();
        return fraction.length() > LONGEST_FRACTION ? "" : fraction;
    }

    static Asking.Heats heats(Asking asking) {
        Amendment rules = Amendment.read(asking.text());
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        HeatMap map = HeatMap.of(rules.before(), rules.after(), question(asking), () -> {
            if (System.nanoTime() - deadline > 0) {
                throw new BadInput("That heat map takes over " + PATIENCE.toSeconds()
                        + " seconds. Try smaller units, or the command 'acies heatmap'.");
            }
        });
        return new Asking.Heats(
                map.types(),
                map.cells().stream()
                        .map(cell -> new Asking.HeatCell(heat(cell.before()), heat(cell.after()), cell.refusal()))
                        .toList());
    }

    private static Asking.@Nullable Heat heat(HeatMap.@Nullable Heat heat) {
        return heat == null ? null : new Asking.Heat(heat.better(), heat.worse(), heat.edge(), heat.exact());
    }

    private static Question question(Asking asking) {
        Map<String, String> keys = new LinkedHashMap<>();
        asking.keys().forEach(setting -> keys.put(setting.key(), setting.value()));
        return new Question(asking.procedure(), keys, asking.toFinish());
    }
}
