package acies.record.library;

import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.table.scenario.Objective;
import acies.table.scenario.VictoryConditions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads a scenario's {@code victory}. */
record VictoryReader(Chart chart, Node sides, Faults faults) {
    private static final Map<Objective.Kind, List<String>> KEYS = Map.of(
            Objective.Kind.HOLD, List.of("kind", "side", "name", "at", "radius", "turns"),
            Objective.Kind.REACH, List.of("kind", "side", "name", "at", "radius", "unit"),
            Objective.Kind.DESTROY, List.of("kind", "side", "unit"));

    VictoryConditions read(Node victory) {
        faults.check(() -> victory.allow(List.of("objectives", "nightfall")));
        Node list = victory.get("objectives", List.of());
        if (list.items().size() > VictoryConditions.MOST_OBJECTIVES) {
            throw list.fault("a scenario may have at most " + VictoryConditions.MOST_OBJECTIVES + " objectives");
        }
        return new VictoryConditions(
                faults.each(list.items(), this::objective),
                victory.get("nightfall", "usual").choice(VictoryConditions.Nightfall.class));
    }

    private Objective objective(Node line) {
        Objective.Kind kind = line.get("kind").choice(Objective.Kind.class);
        faults.check(() -> line.allow(Objects.requireNonNull(KEYS.get(kind))));
        boolean destroy = kind == Objective.Kind.DESTROY;
        boolean names = destroy || (kind == Objective.Kind.REACH && line.has("unit"));
        Side side = names || line.has("side") ? line.get("side").choice(Side.class) : null;
        return new Objective(
                kind,
                side,
                line.get("name", "").text(),
                destroy ? null : new Objective.Area(chart.spot(line.get("at")), chart.length(line.get("radius"))),
                side != null && names ? unit(line.get("unit"), destroy ? side.enemy() : side) : "",
                line.get("turns", 1).integer(1, 100));
    }

    /** The name as its army spells it. In a mirror, side b has the names of side a. */
    private String unit(Node name, Side side) {
        Node own = sides.get(side.id(), Map.of());
        Node army = own.has("units") ? own : sides.get("a");
        Map<String, String> names = new LinkedHashMap<>();
        Stream.concat(Army.leaders(army).stream(), Army.units(army).stream())
                .map(entry -> entry.get("name", "").text())
                .forEach(each -> names.put(Words.id(each), each));
        return name.choice(names);
    }
}
