package acies.table.scenario;

import acies.engine.data.RuleData;
import acies.table.ground.Soil;
import acies.table.ground.TerrainKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A table for random terrain. Each entry of a list is equally likely, and {@code open} is no terrain.
 *
 * @param sectors rolled for each sector of the table
 * @param across rolled once, for water or a road that runs from one side's edge to the other's
 */
public record Region(
        String id,
        String name,
        Soil soil,
        List<Optional<TerrainKind>> sectors,
        List<Optional<TerrainKind>> across,
        @Nullable TerrainKind ford) {
    static Region read(RuleData region, Map<String, TerrainKind> terrain) {
        Map<String, Optional<TerrainKind>> options = new LinkedHashMap<>();
        options.put("open", Optional.empty());
        terrain.forEach((id, kind) -> options.put(id, Optional.of(kind)));
        return new Region(
                region.id(),
                region.rule().text(),
                region.get("soil").choice(Soil.class),
                picks(region.get("sectors"), options),
                picks(region.get("across"), options),
                terrain.values().stream()
                        .filter(TerrainKind::crossing)
                        .findFirst()
                        .orElse(null));
    }

    private static List<Optional<TerrainKind>> picks(RuleData list, Map<String, Optional<TerrainKind>> options) {
        if (list.value().items().isEmpty()) {
            throw list.fault("needs at least one entry; 'open' is no terrain");
        }
        return list.value().items().stream().map(item -> item.choice(options)).toList();
    }
}
