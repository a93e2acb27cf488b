package acies.lab.house;

import acies.bots.BotKind;
import acies.engine.form.Field;
import acies.engine.odds.Odds;
import acies.engine.play.Event;
import acies.engine.procedure.Contest;
import acies.lab.Bout;
import acies.lab.Result;
import acies.lab.study.Influence;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a telling situation to ask the odds of, by watching the ruleset's own scenarios being fought. */
public final class Situations {
    private static final int MOST_SCENARIOS = 6;
    private static final int FEW_SCENARIOS = 2;
    private static final int CANDIDATES = 12;

    private final Amendment rules;
    private final Influence influence;
    private final List<Question> seen = new ArrayList<>();
    private final List<Question> touched = new ArrayList<>();

    private Situations(Amendment rules) {
        this.rules = rules;
        this.influence = new Influence(rules.before());
    }

    /**
     * The plainest situation whose odds the house rules change, or failing that a usual one. Null is any procedure. It
     * is about the troops that the search names, if they will serve.
     */
    public static Question suggest(Amendment rules, @Nullable String procedure, Search search) {
        Situations finder = new Situations(rules);
        String usual = procedure == null
                ? HeatMap.procedures(rules.after()).get(0)
                : rules.after().procedure(procedure).id();
        Library library = Library.standard();
        int fought = 0;
        boolean changed = !rules.changes().isEmpty();
        for (String scenario : library.scenarios(rules.after().id()).stream()
                .limit(MOST_SCENARIOS)
                .toList()) {
            // Under odd house rules a scenario may not even be staged; the next one may serve.
            Result.of(
                    0,
                    seed -> new Bout(
                                    library.open(library.scenario(scenario), rules.file())
                                            .stage(seed),
                                    BotKind.DRILL,
                                    BotKind.DRILL,
                                    seed)
                            .fight(event -> finder.hear(event, procedure, usual)));
            Question telling = finder.telling();
            if (telling != null) {
                return finder.recast(telling, search);
            }
            if (!changed && ++fought >= FEW_SCENARIOS) {
                break;
            }
        }
        return finder.usual(usual);
    }

    private void hear(Event event, @Nullable String wanted, String usual) {
        if (event instanceof Event.Rolled rolled) {
            String id = rolled.roll().procedure().id();
            if (seen.size() < CANDIDATES * 4) {
                // A procedure that no battle rolls, such as a whole fight, borrows from one that has its keys.
                Map<String, String> keys = new LinkedHashMap<>(rolled.roll().keys());
                keys.keySet().retainAll(rules.after().procedure(usual).form().keys());
                Question question = new Question(usual, keys, false);
                if (id.equals(usual)
                        || (rules.after().procedure(usual) instanceof Contest && question.suits(rules.after()))) {
                    seen.add(question);
                }
            }
            boolean mayServe = touched.size() < CANDIDATES && (wanted == null || id.equals(usual));
            if (mayServe && influence.on(rolled) != Influence.Effect.NONE) {
                touched.add(new Question(id, rolled.roll().keys(), false));
            }
        }
    }

    private @Nullable Question telling() {
        Question plainest = touched.stream()
                .sorted(Comparator.comparingInt(question -> question.keys().size()))
                .filter(this::differs)
                .findFirst()
                .orElse(null);
        touched.clear();
        return plainest == null
                ? null
                : plain(plainest, question -> question.suits(rules.after()) && differs(question));
    }

    /** With a named type against the first in the rules, which is their standard foe. */
    private Question recast(Question telling, Search search) {
        List<Field> axes = HeatMap.axes(rules.after(), rules.after().procedure(telling.procedure()));
        List<String> types = axes.isEmpty() ? List.of() : axes.get(0).options();
        return types.stream()
                .filter(search::finds)
                .map(type ->
                        telling.with(Map.of(axes.get(0).key(), type, axes.get(1).key(), types.get(0))))
                .filter(this::differs)
                .findFirst()
                .orElse(telling);
    }

    private boolean differs(Question question) {
        Odds before = question.oddsIfKnown(rules.before(), true);
        Odds after = question.oddsIfKnown(rules.after(), true);
        return after != null
                && (before == null
                        || after.chances().stream()
                                .anyMatch(chance -> !chance.p()
                                        .equals(before.of(chance.outcome().id()))));
    }

    /** The one that suits most troop types, since a heat map starts from it. */
    private Question usual(String procedure) {
        Rulebook rulebook = rules.after();
        List<Field> axes = HeatMap.axes(rulebook, rulebook.procedure(procedure));
        Map<String, String> least = new LinkedHashMap<>();
        for (Field field : rulebook.procedure(procedure).form().fields()) {
            if (field.required() && field.group().isEmpty() && field.kind() != Field.Kind.TEXT) {
                least.put(field.key(), field.options().stream().findFirst().orElse(Integer.toString(field.min())));
            }
        }
        Question best = Stream.concat(seen.stream().flatMap(question -> evened(question, axes)), seen.stream())
                .distinct()
                .filter(question -> question.suits(rulebook))
                .map(question -> Map.entry(question, typesSuited(question, axes)))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(new Question(procedure, least, false));
        return plain(best, question -> question.suits(rulebook));
    }

    private long typesSuited(Question question, List<Field> axes) {
        return axes.isEmpty()
                ? 0
                : axes.get(0).options().stream()
                        .map(type -> question.with(
                                Map.of(axes.get(0).key(), type, axes.get(1).key(), type)))
                        .filter(like -> like.suits(rules.after()))
                        .count();
    }

    /** The situation with either side made like the other, but for its troop type. */
    private static Stream<Question> evened(Question question, List<Field> axes) {
        return IntStream.range(0, axes.size()).mapToObj(model -> {
            String from = axes.get(model).key().replaceFirst("[^.]*$", "");
            String to = axes.get(1 - model).key().replaceFirst("[^.]*$", "");
            Map<String, String> keys = new LinkedHashMap<>(question.keys());
            keys.replaceAll((key, value) ->
                    key.startsWith(to) && !key.equals(axes.get(1 - model).key())
                            ? question.keys().getOrDefault(from + key.substring(to.length()), value)
                            : value);
            return new Question(question.procedure(), keys, false);
        });
    }

    /** Leaves out every optional part and key that the test can do without. */
    private Question plain(Question full, Predicate<Question> serves) {
        List<Field> fields = rules.after().procedure(full.procedure()).form().fields();
        Question plain =
                without(full, fields, field -> Objects.equals(full.keys().get(field.key()), field.otherwise()));
        List<Predicate<Field>> parts = new ArrayList<>();
        fields.stream()
                .map(Field::group)
                .filter(group -> !group.isEmpty())
                .distinct()
                .forEach(group -> parts.add(0, field -> field.group().equals(group)));
        fields.stream().filter(field -> !field.otherwise().isEmpty()).forEach(each -> parts.add(each::equals));
        for (Predicate<Field> part : parts) {
            Question less = without(plain, fields, part);
            plain = !less.equals(plain) && serves.test(less) ? less : plain;
        }
        return plain;
    }

    private static Question without(Question question, List<Field> fields, Predicate<Field> unwanted) {
        Map<String, String> keys = new LinkedHashMap<>(question.keys());
        fields.stream().filter(unwanted).forEach(field -> keys.remove(field.key()));
        return new Question(question.procedure(), keys, false);
    }
}
