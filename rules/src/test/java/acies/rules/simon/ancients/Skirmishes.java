package acies.rules.simon.ancients;

import acies.rules.simon.common.Sandbox;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Small tables of the light-troop game. Side a faces north, and both Control Factors are 80. */
final class Skirmishes {
    private Skirmishes() {}

    /** A unit of three stands, whose front is centred so far from the west and south edges. */
    static String unit(String name, String type, double east, double north, String... more) {
        boolean light = List.of("archers", "javelinmen", "light-horse").contains(type);
        String keys = Stream.of(more).map(key -> ", " + key).collect(Collectors.joining());
        return "{name: %s, type: %s, at: [%s, %s]%s%s%s}"
                .formatted(
                        name,
                        type,
                        east,
                        north,
                        keys.contains("bases") ? "" : ", bases: 3",
                        light ? ", control: 70" : "",
                        keys);
    }

    static Sandbox table(List<String> a, List<String> b, String... more) {
        String scenario = """
                ruleset: simon-ancients
                title: Test
                %s
                sides:
                  a: {leaders: [{name: Ajax, at: [36, 4]}], units: %s}
                  b: {leaders: [{name: Hector, at: [36, 44]}], units: %s}
                """;
        return new Sandbox(scenario.formatted(String.join("\n", more), a, b), 1, 1);
    }

    static String unit(String name, String type, double north) {
        return unit(name, type, 36, north);
    }
}
