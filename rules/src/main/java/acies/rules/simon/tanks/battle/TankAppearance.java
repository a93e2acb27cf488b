package acies.rules.simon.tanks.battle;

import acies.engine.state.Side;
import acies.rules.simon.tanks.troops.DivisionSpec;
import acies.table.game.Appearance;
import acies.table.game.Look;
import acies.table.troops.Figure;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;

/** Every tank shows its division's sheet; the command vehicle carries the markers. */
record TankAppearance(TankBattle battle) implements Appearance {
    @Override
    public Look look(Stand piece) {
        Tank tank = battle.table().own(piece);
        Tank command = battle.divisions.command(tank);
        DivisionSpec spec = tank.spec();
        List<Tank> tanks = battle.divisions.tanks(tank);
        String range = spec.type().hasMissiles()
                ? "the whole table"
                : battle.scenario().scale().say(battle.numbers.range);
        List<Look.Detail> details = List.of(
                new Look.Detail("Type", spec.type().text()),
                new Look.Detail("Combat factor", Integer.toString(spec.factor())),
                new Look.Detail("Range", range),
                new Look.Detail("Tanks", tanks.size() + " of " + spec.bases()),
                new Look.Detail("In repair", Integer.toString(battle.repairZone.count(tank.division(battle.pieces())))),
                new Look.Detail("Division in cover", new Gunnery(battle).isInCover(tanks) ? "yes" : "no"));
        Figure figure = tank.isCommand() ? Figure.COMMAND_TANK : tank.badge().figure();
        return new Look(
                figure,
                1,
                1,
                false,
                tank.isCommand() ? markers(tank) : List.of(),
                details,
                battle.sheets.look(command));
    }

    private List<Look.Marker> markers(Tank command) {
        List<Look.Marker> markers = new ArrayList<>(battle.sheets.markers(command));
        if (battle.state().is(TankSlots.FIRED, command)) {
            markers.add(new Look.Marker(Look.Symbol.MOVED, "", "Has fired"));
        }
        return markers;
    }

    @Override
    public List<Gauge> gauges(Side side) {
        int points = battle.points(side);
        List<Tank> army = battle.table().army(side);
        int inRepair = battle.repairZone.count(army);
        return List.of(
                new Gauge("Victory points", points, battle.numbers.points, points + " of " + battle.numbers.points),
                new Gauge("Repair Zone", inRepair, army.size(), inRepair == 1 ? "1 tank" : inRepair + " tanks"));
    }
}
