package acies.rules.hosts.battle;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.rules.hosts.troops.General;
import acies.rules.hosts.troops.Special;
import acies.rules.hosts.troops.Switches;
import acies.rules.hosts.troops.Traits;
import acies.rules.hosts.troops.TroopType;
import acies.rules.hosts.troops.Troops;
import acies.rules.hosts.troops.Unit;
import acies.table.scenario.Block;
import acies.table.scenario.Entry;
import acies.table.scenario.Force;
import acies.table.scenario.Roster;
import acies.table.scenario.Scenario;
import acies.table.troops.Badge;
import acies.table.troops.Figure;
import acies.table.troops.Role;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes a scenario's units into companies, and gives each legion its general. */
public final class Muster {
    private final Book book;
    private final Switches switches;
    private final Roster<Company> roster;

    private Muster(Book book, Scenario scenario) {
        this.book = book;
        this.switches = book.catalogue().switches();
        this.roster = new Roster<>(scenario, 0);
    }

    public static List<Company> pieces(Book book, Scenario scenario) {
        Muster muster = new Muster(book, scenario);
        Side.BOTH.forEach(side -> muster.add(side, scenario.force(side)));
        return muster.roster.pieces();
    }

    private void add(Side side, Force force) {
        if (force.units().stream()
                .allMatch(unit -> unit.spec(Unit.class).troops().type().isScythed())) {
            throw new BadInput(force.units().get(0).place(), "an army needs some troops besides scythed chariots");
        }
        List<Entry> generals = generals(force);
        int size = book.bases().general();
        for (Entry general : generals) {
            String legion = legion(general);
            roster.add(
                    side,
                    general,
                    Block.single(Role.LEADER, legion.isEmpty() ? Figure.GENERAL : Figure.OFFICER, size, size),
                    (badge, number) -> new Company(badge, null, legion, false));
        }
        boolean barbarian = switches.barbarian() && force.traits(Traits.class).barbarian();
        force.units().forEach(unit -> add(side, unit, generals, barbarian));
    }

    /** A legion that the army gives no general has one who starts with its last unit. */
    private List<Entry> generals(Force force) {
        Map<String, Entry> legions = new LinkedHashMap<>();
        force.units().forEach(unit -> legions.put(legion(unit), unit));
        legions.remove("");
        for (Entry general : force.leaders()) {
            if (!legion(general).isEmpty() && !legions.containsKey(legion(general))) {
                throw new BadInput(general.place(), Words.unknown("legion", legion(general), legions.keySet()));
            }
        }
        List<Entry> generals = new ArrayList<>(force.leaders());
        generals.forEach(general -> legions.remove(legion(general)));
        for (Entry unit : legions.values()) {
            String name = unit.spec(Unit.class).legionName();
            generals.add(new Entry(
                    new General("General of " + name, name),
                    unit.place(),
                    null,
                    unit.facing(),
                    0,
                    unit.plan(),
                    unit.spec().name(),
                    "",
                    unit.arrives()));
        }
        return generals;
    }

    /** The id of a unit's or a general's legion, or empty. */
    private String legion(Entry entry) {
        String name = entry.spec() instanceof Unit unit
                ? unit.legionName()
                : entry.spec(General.class).legion();
        return name == null || !switches.legion() ? "" : Words.id(name);
    }

    private void add(Side side, Entry entry, List<Entry> generals, boolean barbarian) {
        Unit unit = entry.spec(Unit.class);
        boolean cataphract = switches.cataphract() && unit.troops().special().isCataphract();
        Special special = barbarian
                ? cataphract ? Special.BARBARIAN_CATAPHRACT : Special.BARBARIAN
                : cataphract ? Special.CATAPHRACT : Special.NONE;
        Troops troops = new Troops(unit.troops().type(), unit.troops().grade(), special);
        String legion = legion(entry);
        int files = entry.files((unit.bases() + unit.ranks() - 1) / unit.ranks());
        // Each line is given the room of the interval behind it, and then shrunk to its base.
        boolean inLines = unit.legionName() != null && !unit.deep() && files < unit.bases();
        int depth = book.bases().depth() + (inLines ? book.lines().interval() : 0);
        Block block = new Block(
                troops.type().role(),
                figure(unit),
                unit.bases(),
                files,
                book.bases().width(),
                depth,
                0);
        roster.add(
                side,
                commanded(entry, generals),
                block,
                (badge, number) -> new Company(
                        onItsBase(badge), troops, legion, !entry.command().isEmpty()));
    }

    /** Unless the scenario says otherwise, a unit is under its legion's general, or else the army's. */
    private Entry commanded(Entry unit, List<Entry> generals) {
        String command = !unit.command().isEmpty()
                ? unit.command()
                : generals.stream()
                        .filter(general -> legion(general).equals(legion(unit)))
                        .map(general -> general.spec().name())
                        .findFirst()
                        .orElse("");
        return new Entry(
                unit.spec(),
                unit.place(),
                unit.at(),
                unit.facing(),
                unit.files(),
                unit.plan(),
                unit.with(),
                command,
                unit.arrives());
    }

    private Badge onItsBase(Badge badge) {
        return new Badge(
                badge.index(),
                badge.id(),
                badge.side(),
                badge.name(),
                badge.role(),
                badge.figure(),
                badge.plan(),
                badge.unit(),
                badge.commander(),
                badge.host(),
                badge.arrives(),
                badge.start().reshaped(book.bases().width(), book.bases().depth()));
    }

    private static Figure figure(Unit unit) {
        TroopType type = unit.troops().type();
        if (unit.figure() != null) {
            return unit.figure();
        }
        if (unit.troops().special().isCataphract()) {
            return Figure.CATAPHRACT;
        }
        return unit.legionName() != null && type.role() == Role.LINE ? Figure.LEGION : type.figure();
    }
}
