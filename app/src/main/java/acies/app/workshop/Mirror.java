package acies.app.workshop;

import acies.engine.data.Node;
import acies.table.scenario.Tabletop;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes out what a scenario's {@code mirror} stands for. The scenario is sound, and in plain spelling. */
record Mirror(Tabletop tabletop, Node scenario) {
    private static final List<String> EDGES = List.of("north", "east", "south", "west");
    private static final Set<String> PLACES = Set.of("at", "from", "to");

    Node unfolded() {
        Node sides = scenario.get("sides");
        Node a = sides.get("a");
        Node b = turned(a)
                .with("name", sides.get("b", Map.of()).get("name", "Side b"))
                .with("edge", EDGES.get((EDGES.indexOf(a.get("edge", "south").text()) + 2) % EDGES.size()));
        List<Node> terrain = scenario.get("terrain", List.of()).items().stream()
                .flatMap(feature -> Stream.of(
                        feature,
                        turned(feature.has("at") ? feature.with("facing", feature.get("facing", 0)) : feature)))
                .toList();
        return scenario.with("terrain", terrain).with("sides", sides.with("b", b));
    }

    private Node turned(Node map) {
        Node turned = map;
        for (Node part : map.entries().values()) {
            if (PLACES.contains(part.key())) {
                turned = turned.with(part.key(), opposite(part));
            } else if (part.key().equals("facing")) {
                turned = turned.with("facing", (part.number(-360, 360) + 540) % 360);
            } else if (part.isMap()) {
                turned = turned.with(part.key(), turned(part));
            } else if (part.isList() && !part.key().equals("size")) {
                turned = turned.with(
                        part.key(),
                        part.items().stream()
                                .map(item -> item.isMap() ? turned(item) : opposite(item))
                                .toList());
            }
        }
        return turned;
    }

    private Node opposite(Node place) {
        Node table = scenario.get("table", Map.of());
        return Node.of(
                place.place(),
                List.of(
                        less(table.get("width", tabletop.width()), place.items().get(0)),
                        less(table.get("depth", tabletop.depth()), place.items().get(1))));
    }

    private static String less(Node whole, Node part) {
        return new BigDecimal(whole.text())
                .subtract(new BigDecimal(part.text()))
                .toPlainString();
    }
}
