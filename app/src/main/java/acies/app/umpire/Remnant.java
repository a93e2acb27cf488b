package acies.app.umpire;

import acies.app.umpire.wire.Survivors;
import acies.engine.data.BadInput;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.form.Form;
import acies.engine.state.Side;
import acies.record.army.ArmyText;
import acies.record.library.Army;
import acies.record.library.Staging;
import acies.table.game.Rules;
import acies.table.scenario.Force;
import acies.table.troops.Stand;
import acies.table.umpire.Umpire;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes an army of a side's survivors. Units too small to stand alone are merged with others of their type. */
final class Remnant {
    private static final String BASES = "bases";

    private final Form<?> form;
    private final List<Map<String, String>> units = new ArrayList<>();
    private final Map<String, Map<String, String>> scraps = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    private Remnant(Form<?> form) {
        this.form = form;
    }

    static <P extends Stand> Survivors of(Staging staging, Umpire<P> umpire, Side side) {
        Rules rules = staging.rulebook().rules();
        Force force = staging.scenario().force(side);
        List<Integer> left = List.copyOf(umpire.table().army(side).stream()
                .collect(Collectors.groupingBy(
                        piece -> piece.badge().unit(), TreeMap::new, Collectors.summingInt(umpire::survivors)))
                .values());
        Remnant remnant = new Remnant(rules.unitForm());
        for (int i = 0; i < left.size(); i++) {
            remnant.add(rules.unitForm().write((Record) force.units().get(i).spec()), left.get(i));
        }
        remnant.scraps
                .values()
                .forEach(scrap -> remnant.notes.add(scrap.get("name") + ": the " + scrap.get(BASES)
                        + " left are too few to make a unit, and are left out."));
        if (remnant.units.isEmpty()) {
            throw new BadInput("Too few of " + force.name() + " are left to make an army.");
        }
        List<Map<String, String>> leaders = IntStream.range(0, force.leaders().size())
                .filter(i -> umpire.survivors(umpire.table().leaders(side).get(i)) > 0)
                .mapToObj(i ->
                        rules.leaderForm().write((Record) force.leaders().get(i).spec()))
                .toList();
        Node source = Node.of(
                Place.NOWHERE,
                Map.of(
                        "name",
                        force.name(),
                        "text",
                        "The survivors of " + staging.scenario().story().title() + ".",
                        "traits",
                        rules.traitsForm().write(force.traits()),
                        "leaders",
                        leaders,
                        "units",
                        remnant.units));
        return new Survivors(
                force.name(),
                new ArmyText(staging.rulebook(), Army.read(staging.rulebook(), source)).yaml(),
                remnant.notes);
    }

    private void add(Map<String, String> unit, int bases) {
        if (bases == 0) {
            return;
        }
        unit.put(BASES, Integer.toString(bases));
        if (isSound(unit)) {
            units.add(unit);
            return;
        }
        String type = unit.getOrDefault("type", "");
        Map<String, String> scrap = scraps.putIfAbsent(type, unit);
        if (scrap != null) {
            notes.add(unit.get("name") + " are merged into " + scrap.get("name") + ".");
            scraps.remove(type);
            add(scrap, bases + Integer.parseInt(scrap.getOrDefault(BASES, "0")));
        }
    }

    private boolean isSound(Map<String, String> unit) {
        return new Faults().attempt(() -> form.read(Node.of(Place.NOWHERE, unit))) != null;
    }
}
