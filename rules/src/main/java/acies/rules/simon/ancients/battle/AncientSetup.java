package acies.rules.simon.ancients.battle;

import acies.engine.data.BadInput;
import acies.engine.data.Faults;
import acies.engine.dice.Dice;
import acies.engine.state.Side;
import acies.rules.simon.ancients.procedure.AncientProcedures;
import acies.rules.simon.ancients.troops.TroopSpec;
import acies.rules.simon.ancients.troops.TroopType;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.scenario.Block;
import acies.table.scenario.Entry;
import acies.table.scenario.Force;
import acies.table.scenario.Roster;
import acies.table.scenario.Scenario;
import acies.table.troops.Figure;
import acies.table.troops.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Makes one piece of each unit and each commander. */
public final class AncientSetup implements Setup {
    private static final int COMMANDER_BASE = 30 * Box.MM;

    private final Scenario scenario;
    private final AncientNumbers numbers;
    private final AncientProcedures procedures;
    private final List<Unit> units;

    public AncientSetup(Scenario scenario, AncientNumbers numbers, AncientProcedures procedures) {
        this.scenario = scenario;
        this.numbers = numbers;
        this.procedures = procedures;
        Roster<Unit> roster = new Roster<>(scenario, 0);
        Faults faults = new Faults();
        for (Side side : Side.BOTH) {
            Figure figure = Figure.GENERAL;
            for (Entry leader : scenario.force(side).leaders()) {
                Block block = Block.single(Role.LEADER, figure, COMMANDER_BASE, COMMANDER_BASE);
                roster.add(side, leader, block, (badge, number) -> new Unit(badge, null, 1));
                figure = Figure.OFFICER;
            }
            scenario.force(side).units().forEach(entry -> faults.check(() -> add(roster, side, entry)));
        }
        faults.raise();
        List<Unit> pieces = new ArrayList<>(roster.pieces());
        for (Side side : Side.BOTH) {
            Force force = scenario.force(side);
            if (force.isUnplaced()
                    && force.units().stream().allMatch(unit -> unit.command().isEmpty())
                    && force.leaders().stream()
                            .allMatch(leader ->
                                    leader.at() == null && leader.with().isEmpty())) {
                divide(pieces, side, scenario.zone(side));
            }
        }
        this.units = List.copyOf(pieces);
    }

    private void add(Roster<Unit> roster, Side side, Entry entry) {
        TroopSpec spec = entry.spec(TroopSpec.class);
        List<Integer> controls = procedures.control().numbers();
        if (spec.control() != null && !controls.contains(spec.control())) {
            throw new BadInput(entry.place(), "control: must be one of " + controls + ", not " + spec.control());
        }
        TroopType type = spec.type();
        int files = entry.files(spec.bases());
        Block block = Block.single(
                type.role(), type.figure(), files * numbers.standWidth, Unit.depth(type, spec.bases(), files));
        roster.add(side, entry, block, (badge, number) -> new Unit(badge, spec, files));
    }

    /** An army that comes with no order of battle is shared evenly along its line, each commander behind his part. */
    private static void divide(List<Unit> pieces, Side side, Box zone) {
        List<Unit> leaders = pieces.stream()
                .filter(unit -> unit.side() == side && unit.isLeader())
                .toList();
        List<Unit> line = pieces.stream()
                .filter(unit -> unit.side() == side && !unit.isLeader())
                .sorted(Comparator.comparingDouble(
                        unit -> -zone.aside(unit.badge().start().centre())))
                .toList();
        int divisions = Math.min(leaders.size(), line.size());
        for (int i = 0; i < divisions; i++) {
            Unit leader = leaders.get(i);
            List<Unit> division = line.subList(i * line.size() / divisions, (i + 1) * line.size() / divisions);
            division.forEach(unit ->
                    pieces.set(unit.index(), unit.under(leader, unit.badge().start())));
            Box post = leader.badge().start();
            double aside =
                    post.aside(division.get(division.size() / 2).badge().start().centre());
            pieces.set(leader.index(), leader.under(leader, post.moved(post.facing(), 0, aside)));
        }
    }

    @Override
    public TableBattle<?> open(Dice dice) {
        return new AncientBattle(scenario, units, numbers, procedures, dice);
    }
}
