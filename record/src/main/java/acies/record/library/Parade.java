package acies.record.library;

import acies.engine.data.Node;
import acies.table.geometry.Box;
import acies.table.geometry.Point;
import acies.table.ground.Ground;
import acies.table.ground.Soil;
import acies.table.scenario.Entry;
import acies.table.scenario.Force;
import acies.table.scenario.Scenario;
import acies.table.scenario.Tabletop;
import acies.table.scenario.UnitSpec;
import acies.table.scenario.VictoryConditions;
import acies.table.troops.Plan;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes an army's pieces as a battle would, to find the faults that are in no one unit, such as a second general. */
final class Parade {
    private Parade() {}

    static void check(Rulebook rulebook, Army army) {
        Node source = army.source();
        Force force = new Force(
                army.name(),
                0,
                null,
                null,
                rulebook.rules().traitsForm().read(source.get("traits", Map.of())),
                entries(army.leaders(), Army.leaders(source)),
                entries(army.units(), Army.units(source)));
        int edge = Tabletop.LONGEST * Box.MM;
        Tabletop tabletop = rulebook.tabletop();
        rulebook.rules()
                .setup(new Scenario(
                        new Scenario.Story("", "", "", "", ""),
                        tabletop.scale(),
                        new Ground(edge, edge, Soil.GRASS, List.of()),
                        tabletop.deployment(),
                        force,
                        force,
                        VictoryConditions.USUAL,
                        misplaced -> {}));
    }

    /** All stand on one spot, each in a turn of its own, so that no time goes on finding them places. */
    private static List<Entry> entries(List<UnitSpec> specs, List<Node> lines) {
        return IntStream.range(0, specs.size())
                .mapToObj(i ->
                        new Entry(specs.get(i), lines.get(i).place(), Point.CENTRE, 0, 0, Plan.ADVANCE, "", "", i + 1))
                .toList();
    }
}
