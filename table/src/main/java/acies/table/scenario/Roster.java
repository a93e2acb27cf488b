package acies.table.scenario;

import acies.engine.data.BadInput;
import acies.engine.data.Faults;
import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.ground.Ground;
import acies.table.troops.Badge;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a scenario's entries into pieces with places, and refuses those that overlap or stand where they cannot. */
public final class Roster<P extends Stand> {
    /** Well above any real table, and low enough that a mistyped number is refused at once. */
    public static final int MOST_PIECES = 1000;

    public static final String NO_ROOM = "does not fit in the deployment zone; make the table larger";

    /** Makes the ruleset's piece; {@code number} counts from 0 within its entry. */
    public interface Maker<P> {
        P make(Badge badge, int number);
    }

    private static final class Line<P> {
        final Side side;
        final Entry entry;
        final Block block;
        final Maker<P> maker;
        final int first;
        Box whole;

        Line(Side side, Entry entry, Block block, Maker<P> maker, int first) {
            this.side = side;
            this.entry = entry;
            this.block = block;
            this.maker = maker;
            this.first = first;
            this.whole = block.at(entry.at() == null ? Point.CENTRE : entry.at(), entry.facing());
        }

        boolean isLeader() {
            return block.role() == Role.LEADER;
        }

        String name() {
            return entry.spec().name();
        }

        BadInput fault(String message) {
            return new BadInput(entry.place(), Words.quote(name()) + " " + message);
        }
    }

    private final Scenario scenario;
    private final int interval;
    private final List<Line<P>> lines = new ArrayList<>();
    private final int[] counts = new int[2];

    /** The interval is the space that the standard array leaves between units; with 0 they touch, as groups do. */
    public Roster(Scenario scenario, int interval) {
        this.scenario = scenario;
        this.interval = interval;
    }

    public void add(Side side, Entry entry, Block block, Maker<P> maker) {
        lines.add(new Line<>(side, entry, block, maker, counts[0] + counts[1]));
        counts[side.ordinal()] += block.pieces();
        if (counts[side.ordinal()] > MOST_PIECES) {
            throw new BadInput(entry.place(), "a side may have at most " + MOST_PIECES + " pieces");
        }
    }

    /** Every piece, in the order added. */
    public List<P> pieces() {
        Faults faults = new Faults();
        Consumer<BadInput> misplaced = Objects.requireNonNullElse(scenario.draft(), faults::add);
        checkPlaces(misplaced);
        Side.BOTH.forEach(side -> faults.check(() -> drawUp(side, misplaced)));
        lines.forEach(line -> faults.check(() -> commander(line)));
        faults.raise();
        List<P> pieces = new ArrayList<>();
        int[] numbers = new int[2];
        for (int unit = 0; unit < lines.size(); unit++) {
            Line<P> line = lines.get(unit);
            Block block = line.block;
            Line<P> host = line.entry.with().isEmpty() ? null : named(line, line.entry.with(), false);
            int rides = host == null ? -1 : host.first + host.block.files() / 2;
            int commander = commander(line);
            for (int i = 0; i < block.pieces(); i++) {
                numbers[line.side.ordinal()]++;
                String id = line.side.id() + numbers[line.side.ordinal()];
                Badge badge = new Badge(
                        pieces.size(),
                        id,
                        line.side,
                        line.name(),
                        block.role(),
                        block.figure(),
                        line.entry.plan(),
                        unit,
                        commander,
                        rides,
                        Math.max(line.entry.arrives(), host == null ? 0 : host.entry.arrives()),
                        block.place(i, line.whole));
                pieces.add(line.maker.make(badge, i));
            }
        }
        return List.copyOf(pieces);
    }

    private List<Line<P>> lines(Side side, boolean leaders) {
        return lines.stream()
                .filter(line -> line.side == side && line.isLeader() == leaders)
                .toList();
    }

    private List<Line<P>> placed() {
        return lines.stream()
                .filter(line -> !line.isLeader() && line.entry.at() != null)
                .toList();
    }

    private void checkPlaces(Consumer<BadInput> misplaced) {
        Ground ground = scenario.ground();
        List<Line<P>> placed = placed();
        for (int i = 0; i < placed.size(); i++) {
            Line<P> line = placed.get(i);
            if (!ground.holds(line.whole)) {
                misplaced.accept(line.fault(
                        ground.margin(line.whole) < 0 ? "is not wholly on the table" : "stands on impassable ground"));
            }
            for (Line<P> other : placed.subList(0, i)) {
                if (line.entry.arrives() == other.entry.arrives() && line.whole.overlaps(other.whole)) {
                    misplaced.accept(line.fault("overlaps " + Words.quote(other.name())));
                    break;
                }
            }
        }
        for (Line<P> line : lines) {
            if (line.isLeader() && line.entry.at() != null && ground.margin(line.whole) < -Box.TOUCH) {
                misplaced.accept(line.fault("is not wholly on the table"));
            }
        }
    }

    private void drawUp(Side side, Consumer<BadInput> misplaced) {
        Box zone = scenario.zone(side);
        List<Line<P>> troops = lines(side, false);
        Map<Integer, List<Line<P>>> byTurn = troops.stream()
                .filter(line -> line.entry.at() == null)
                .collect(Collectors.groupingBy(line -> line.entry.arrives(), TreeMap::new, Collectors.toList()));
        byTurn.forEach((turn, open) -> {
            List<Box> taken = new ArrayList<>();
            placed().stream().filter(line -> line.entry.arrives() == turn).forEach(line -> taken.add(line.whole));
            // Reinforcements come on at the back of the zone, so they are drawn up from there and then faced about.
            Box from = turn == 0 ? zone : about(zone);
            List<@Nullable Box> places = new StandardArray(scenario.ground(), from, interval, taken)
                    .place(open.stream().map(line -> line.block).toList());
            for (int i = 0; i < open.size(); i++) {
                Box place = places.get(i);
                if (place == null) {
                    misplaced.accept(open.get(i).fault(NO_ROOM));
                } else {
                    open.get(i).whole = turn == 0 ? place : about(place);
                }
            }
        });
        List<Line<P>> present =
                troops.stream().filter(line -> line.entry.arrives() == 0).toList();
        placeLeaders(lines(side, true), present.isEmpty() ? troops : present, zone);
    }

    private static Box about(Box box) {
        return box.movedTo(box.centre(), Facing.opposite(box.facing()));
    }

    /** Leaders with no place of their own stand behind the army: the general in the centre, the rest out to each wing. */
    private void placeLeaders(List<Line<P>> leaders, List<Line<P>> troops, Box zone) {
        Box army = Box.around(troops.stream().map(line -> line.whole).toList(), zone.facing());
        for (int i = 0; i < leaders.size(); i++) {
            Line<P> leader = leaders.get(i);
            if (!leader.entry.with().isEmpty()) {
                Box host = named(leader, leader.entry.with(), false).whole;
                leader.whole = leader.whole.movedTo(host.centre(), host.facing());
            } else if (leader.entry.at() == null) {
                int out = (i + 1) / 2;
                double aside = (i % 2 == 0 ? -1.0 : 1.0) * out * army.width() / Math.max(3, leaders.size());
                Point behind = army.point(-army.halfDepth() - leader.whole.depth(), aside);
                leader.whole = leader.whole.movedTo(
                        scenario.ground().table().grown(-leader.whole.bound()).nearestTo(behind), zone.facing());
            }
        }
    }

    private int commander(Line<P> line) {
        if (!line.entry.command().isEmpty()) {
            return named(line, line.entry.command(), true).first;
        }
        return lines(line.side, true).stream()
                .min(Comparator.comparingDouble(leader -> leader.whole.centre().distanceTo(line.whole.centre())))
                .map(leader -> leader.first)
                .orElse(-1);
    }

    private Line<P> named(Line<P> asking, String name, boolean leader) {
        List<Line<P>> known = lines(asking.side, leader);
        return known.stream()
                .filter(line -> Words.id(line.name()).equals(Words.id(name)))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        asking.entry.place(),
                        Words.unknown(
                                leader ? "leader" : "unit",
                                name,
                                known.stream()
                                        .map(line -> Words.id(line.name()))
                                        .toList())));
    }
}
