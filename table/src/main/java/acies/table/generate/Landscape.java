package acies.table.generate;

import acies.engine.dice.Dice;
import acies.table.ground.TerrainKind;
import acies.table.scenario.Region;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Rolls a region's terrain for a table, as the entries of a scenario's {@code terrain}. */
public final class Landscape {
    private static final int ROWS = 3;
    private static final int BENDS = 6;

    private final Region region;
    private final double width;
    private final double depth;
    private final Dice dice;
    private final List<Map<String, Object>> features = new ArrayList<>();
    /** The strip of the table, west to east, that water or a road has taken. */
    private double takenFrom;

    private double takenTo;

    private Landscape(Region region, double width, double depth, Dice dice) {
        this.region = region;
        this.width = width;
        this.depth = depth;
        this.dice = dice;
    }

    /** Sizes are in the ruleset's unit. With {@code half}, only what a half turn can double is rolled. */
    public static List<Map<String, Object>> roll(Region region, double width, double depth, boolean half, Dice dice) {
        Landscape land = new Landscape(region, width, depth, dice);
        if (!half) {
            dice.pick(region.across()).ifPresent(land::across);
        }
        int columns = Math.max(2, (int) Math.rint(width / depth * ROWS));
        for (int sector = 0; sector < (half ? ROWS * columns / 2 : ROWS * columns); sector++) {
            int column = sector % columns;
            int row = sector / columns;
            Optional<TerrainKind> kind = dice.pick(region.sectors());
            // Armies chose open ground to fight on, so the middle keeps only half of what is rolled there.
            boolean middle = column > 0 && column < columns - 1;
            if (kind.isPresent() && (!middle || dice.d6() > 3)) {
                land.inSector(kind.get(), column * width / columns, row * depth / ROWS, width / columns, depth / ROWS);
            }
        }
        return land.features;
    }

    private void inSector(TerrainKind kind, double west, double south, double across, double deep) {
        double size = Math.min(across, deep);
        double length = size * (kind.height() > 0 ? between(0.7, 0.95) : between(0.45, 0.75));
        double x = west + length / 2 + between(0, across - length);
        double y = south + length / 2 + between(0, deep - length);
        if (x + length / 2 > takenFrom && x - length / 2 < takenTo) {
            return;
        }
        switch (kind.look()) {
            case WALL, TRENCH, STREAM, ROAD -> {
                double rise = between(-length, length) / 4;
                add(
                        kind,
                        Map.of(
                                "line",
                                List.of(point(x - length / 2, y - rise), point(x + length / 2, y + rise)),
                                "width",
                                round(depth / 60)));
            }
            case VILLAGE, FORT -> add(kind, patch(x, y, length * 0.7));
            default -> add(kind, patch(x, y, length));
        }
    }

    private Map<String, Object> patch(double x, double y, double length) {
        return Map.of("at", point(x, y), "size", point(length, length * between(0.6, 0.9)), "facing", dice.roll(180));
    }

    /** Water keeps to a flank, so that it shapes the battle and does not part the armies. */
    private void across(TerrainKind kind) {
        boolean east = dice.d6() > 3;
        double in = switch (kind.look()) {
            case SEA -> width * between(0.04, 0.07);
            case ROAD -> width * between(0.25, 0.5);
            default -> width * between(0.08, 0.16);
        };
        double wander = depth / 40;
        double middle = east ? width - in : in;
        List<List<Double>> line = new ArrayList<>();
        for (int bend = 0; bend <= BENDS; bend++) {
            line.add(point(middle + between(-wander, wander), depth * bend / BENDS));
        }
        takenFrom = middle - 2 * wander;
        takenTo = middle + 2 * wander;
        if (kind.look() == TerrainKind.Look.SEA) {
            line.add(point(east ? width : 0, depth));
            line.add(point(east ? width : 0, 0));
            add(kind, Map.of("outline", line));
            return;
        }
        add(kind, Map.of("line", line, "width", round(kind.impassable() ? depth / 20 : depth / 40)));
        TerrainKind ford = region.ford();
        if (kind.impassable() && ford != null) {
            for (int bend : new int[] {2, BENDS - 2}) {
                add(ford, Map.of("at", line.get(bend), "size", point(depth / 8, depth / 6)));
            }
        }
    }

    private void add(TerrainKind kind, Map<String, Object> shape) {
        Map<String, Object> feature = new LinkedHashMap<>();
        feature.put("kind", kind.id());
        feature.putAll(new TreeMap<>(shape));
        features.add(feature);
    }

    private double between(double least, double most) {
        return least + (most - least) * dice.roll(100) / 100;
    }

    private static List<Double> point(double x, double y) {
        return List.of(round(x), round(y));
    }

    private static double round(double length) {
        return Math.rint(length * 100) / 100;
    }
}
