package acies.lab.points;

import acies.engine.data.BadInput;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.form.Field;
import acies.record.army.Kit;
import acies.record.army.Recruiter;
import acies.record.library.Army;
import acies.record.library.Library;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Armies to learn from. The lists always give some qualities together and others never, so every third army has some of
 * its qualities changed at random.
 */
final class Variety {
    private final Kit kit;
    private final List<Recruiter> lists;

    /** The values that each priced key may take. */
    private final Map<String, List<String>> values = new TreeMap<>();

    Variety(Kit kit) {
        this.kit = kit;
        this.lists = Library.standard().armies(kit.rulebook().id()).stream()
                .map(id -> new Recruiter(kit, Node.text(Place.NOWHERE, id)))
                .toList();
        if (lists.isEmpty()) {
            throw new BadInput(kit.rulebook().id() + " has no army lists to derive points from");
        }
        for (Field field : kit.rulebook().rules().unitForm().fields()) {
            if (kit.priced().contains(field.key())) {
                values.put(field.key(), values(field));
            }
        }
    }

    private List<String> values(Field field) {
        return switch (field.kind()) {
            case CHOICE -> field.options();
            case FLAG -> List.of("true", "false");
            case NUMBER, TEXT ->
                lists.stream()
                        .flatMap(list -> list.recruits().stream())
                        .map(recruit -> recruit.source().get(field.key(), "").text())
                        .distinct()
                        .toList();
        };
    }

    List<Recruiter> lists() {
        return lists;
    }

    /** The same seed gives much the same army at any size. */
    Army army(long seed, int size) {
        Dice dice = new SeededDice(seed);
        Recruiter list = dice.pick(lists);
        boolean changed = dice.roll(3) == 1;
        Node army = list.roll(size, changed, dice);
        List<Node> units = army.get("units").items();
        return Army.listed(
                kit.rulebook(),
                army.with(
                        "units",
                        changed
                                ? units.stream()
                                        .map(unit -> changed(unit, seed))
                                        .toList()
                                : units));
    }

    /** Units of one type change alike, which makes the change large enough to be felt. */
    private Node changed(Node unit, long seed) {
        Dice dice = new SeededDice(
                SeededDice.derive(seed, unit.get("type", "").text().hashCode()));
        Node changed = unit;
        int bases = kit.rulebook().rules().unitForm().read(unit).bases();
        Map<String, List<String>> choices = new TreeMap<>(values);
        choices.put(
                "bases",
                Stream.of((bases + 1) / 2, bases - 1, bases + 1, bases * 3 / 2)
                        .map(String::valueOf)
                        .toList());
        for (Map.Entry<String, List<String>> key : choices.entrySet()) {
            Node tried = changed.with(key.getKey(), dice.pick(key.getValue()));
            if (dice.roll(2) == 1
                    && new Faults()
                                    .attempt(() ->
                                            kit.rulebook().rules().unitForm().read(tried))
                            != null) {
                changed = tried;
            }
        }
        return changed;
    }
}
