package acies.rules.simon.tanks.battle;

import acies.engine.data.BadInput;
import acies.engine.data.Faults;
import acies.engine.data.Words;
import acies.engine.dice.Dice;
import acies.engine.state.Side;
import acies.rules.simon.tanks.procedure.TankProcedures;
import acies.rules.simon.tanks.troops.DivisionSpec;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.scenario.Block;
import acies.table.scenario.Entry;
import acies.table.scenario.Roster;
import acies.table.scenario.Scenario;
import acies.table.troops.Figure;
import acies.table.troops.Role;
import java.util.ArrayList;
import java.util.List;

/** Sets each division out in ranks round its command vehicle. */
public final class TankSetup implements Setup {
    private final Scenario scenario;
    private final TankNumbers numbers;
    private final TankProcedures procedures;
    private final List<Tank> tanks;

    public TankSetup(Scenario scenario, TankNumbers numbers, TankProcedures procedures) {
        this.scenario = scenario;
        this.numbers = numbers;
        this.procedures = procedures;
        Roster<Tank> roster = new Roster<>(scenario, 4 * numbers.gap);
        List<Entry> entries = new ArrayList<>();
        for (Side side : Side.BOTH) {
            for (Entry entry : scenario.force(side).units()) {
                add(roster, side, entry);
                entries.add(entry);
            }
        }
        this.tanks = roster.pieces();
        Faults faults = new Faults();
        for (Tank tank : tanks) {
            Box command = tank.command(tanks).badge().start();
            if (tank.badge().start().distanceTo(command) > numbers.command) {
                faults.add(new BadInput(
                        entries.get(tank.badge().unit()).place(),
                        Words.quote(tank.name()) + " has tanks more than "
                                + scenario.scale().say(numbers.command)
                                + " from its command vehicle; change its 'files'"));
            }
        }
        faults.raise();
    }

    private void add(Roster<Tank> roster, Side side, Entry entry) {
        DivisionSpec spec = entry.spec(DivisionSpec.class);
        int files = entry.files(Math.min((spec.bases() + 1) / 2, 7));
        int ranks = (spec.bases() + files - 1) / files;
        int rank = ranks / 2;
        int command = rank * files + Math.min(files, spec.bases() - rank * files) / 2;
        Figure figure = spec.type().hasMissiles() ? Figure.MISSILE_TANK : Figure.TANK;
        Block block = new Block(Role.MISSILE, figure, spec.bases(), files, numbers.width, numbers.depth, numbers.gap);
        roster.add(side, entry, block, (badge, number) -> new Tank(badge, spec, number, command));
    }

    @Override
    public TableBattle<?> open(Dice dice) {
        return new TankBattle(scenario, tanks, numbers, procedures, dice);
    }
}
