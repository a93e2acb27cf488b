package acies.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.data.BadInput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Spoils good input at random. A reader may accept the result or refuse it as bad input, and anything else is a fault.
 * For a longer hunt: {@code -Dfuzz.times=100 -Dfuzz.seed=2}.
 */
final class Fuzzer {
    private static final int TIMES = Integer.getInteger("fuzz.times", 1);
    private static final List<Object> ODD = List.of(
            0,
            1,
            -1,
            2,
            7,
            99,
            100,
            101,
            999,
            1000,
            -1000,
            0.5,
            0.001,
            1e9,
            Integer.MAX_VALUE,
            Integer.MIN_VALUE,
            Long.MAX_VALUE,
            true,
            false,
            "",
            " ",
            "none",
            "NaN",
            "1e400",
            "-0",
            "٣",
            "a",
            "b",
            "1-",
            "9-1",
            "{piece}",
            "%s",
            "<b>&",
            "Ἄρης",
            "\u0000",
            "\ud83d",
            "x".repeat(3000),
            List.of(),
            List.of(List.of()),
            List.of(0, 0),
            Map.of(),
            Map.of("value", 1));

    private final Random random;
    private final Map<String, String> faults = new LinkedHashMap<>();
    private String change = "";
    private int accepted;
    private int refused;

    Fuzzer(String name) {
        this.random = new Random(Long.getLong("fuzz.seed", 1) * 31 + name.hashCode());
    }

    <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    /** Both ends must be reached, or the trial would be testing nothing. */
    void run(int runs, Runnable trial) {
        for (int run = 0; run < runs * TIMES; run++) {
            change = "";
            try {
                trial.run();
                accepted++;
            } catch (BadInput refusal) {
                assertThat(refusal.getMessage()).as(change).isNotBlank().doesNotContain("Exception");
                refused++;
            } catch (RuntimeException | StackOverflowError | AssertionError fault) {
                Throwable cause = fault;
                while (cause.getCause() != null) {
                    cause = cause.getCause();
                }
                String place = Stream.of(cause.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("acies."))
                        .limit(3)
                        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                        .collect(Collectors.joining(" < "));
                faults.putIfAbsent(place, "\n" + place + " " + brief(cause) + " AFTER" + change);
            }
        }
        assertThat(String.join("", faults.values())).isEmpty();
        assertThat(accepted).as("accepted").isPositive();
        assertThat(refused).as("refused").isPositive();
    }

    void note(String what) {
        change += " " + what;
    }

    /** A copy of maps, lists and values with one part replaced, dropped, doubled or nudged. */
    Object tree(Object whole) {
        List<List<Object>> paths = new ArrayList<>();
        List<Object> parts = new ArrayList<>();
        walk(whole, List.of(), paths, parts);
        int index = 1 + random.nextInt(paths.size() - 1);
        Object old = parts.get(index);
        // Values from under the same key elsewhere get past the first checks, to the code behind them.
        Object key = paths.get(index).get(paths.get(index).size() - 1);
        List<Object> kin = IntStream.range(1, paths.size())
                .filter(other ->
                        paths.get(other).get(paths.get(other).size() - 1).equals(key))
                .mapToObj(parts::get)
                .toList();
        Object value = switch (random.nextInt(7)) {
            case 0 -> null;
            case 1 -> pick(parts);
            case 2 -> pick(kin);
            case 3 ->
                old instanceof List<?> list
                        ? Stream.concat(list.stream(), list.stream()).toList()
                        : nudged(old);
            default -> pick(ODD);
        };
        note(paths.get(index) + " = " + brief(value));
        return replace(whole, paths.get(index), value);
    }

    private Object nudged(Object old) {
        String text = String.valueOf(old);
        return text.matches("-?\\d{1,9}") ? (Object) (Long.parseLong(text) + random.nextInt(21) - 10) : text(text);
    }

    private static void walk(Object part, List<Object> path, List<List<Object>> paths, List<Object> parts) {
        paths.add(path);
        parts.add(part);
        BiConsumer<Object, Object> visit = (key, child) ->
                walk(child, Stream.concat(path.stream(), Stream.of(key)).toList(), paths, parts);
        if (part instanceof Map<?, ?> map) {
            map.forEach(visit);
        } else if (part instanceof List<?> list) {
            IntStream.range(0, list.size()).forEach(index -> visit.accept(index, list.get(index)));
        }
    }

    /** Null drops the part. */
    static Object replace(Object whole, List<Object> path, Object value) {
        if (path.isEmpty()) {
            return value;
        }
        List<Object> rest = path.subList(1, path.size());
        if (whole instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>(map);
            copy.compute(path.get(0), (key, child) -> replace(child, rest, value));
            return copy;
        }
        List<Object> copy = new ArrayList<>((List<?>) whole);
        int index = (Integer) path.get(0);
        copy.set(index, replace(copy.get(index), rest, value));
        copy.removeIf(Objects::isNull);
        return copy;
    }

    /** The text with a short stretch replaced, or cut off. */
    String text(String good) {
        int from = random.nextInt(good.length() + 1);
        int to = random.nextInt(10) == 0 ? good.length() : Math.min(good.length(), from + random.nextInt(4));
        String marks = "\"',;:-[]{}&*!|>#%\t\r\n\\=0123456789ABCDXYabx";
        String put = random.nextInt(4) == 0
                ? String.valueOf(pick(ODD))
                : String.valueOf(marks.charAt(random.nextInt(marks.length())));
        note("'" + brief(good.substring(Math.max(0, from - 15), from)) + "' then '" + brief(put) + "' for "
                + (to - from));
        return good.substring(0, from) + put + good.substring(to);
    }

    private static String brief(Object value) {
        String text = String.valueOf(value).replace('\n', ' ');
        return text.substring(0, Math.min(140, text.length()));
    }
}
