package acies.rules.simon.ancients.battle;

import acies.engine.state.Side;
import acies.rules.simon.ancients.procedure.Tests;
import acies.rules.simon.ancients.troops.TroopType;
import acies.rules.simon.common.Percentile;
import acies.table.game.Appearance;
import acies.table.game.Look;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;

record AncientAppearance(AncientBattle battle) implements Appearance {
    @Override
    public Look look(Stand piece) {
        Unit unit = battle.table().own(piece);
        if (unit.isLeader()) {
            List<Unit> division = battle.table()
                    .troops(unit.side(), other -> unit.equals(battle.table().commander(other)));
            return Look.single(
                    unit,
                    List.of(),
                    List.of(new Look.Detail("Units in his division", Integer.toString(division.size()))));
        }
        int stands = Math.max(1, battle.stands(unit));
        return new Look(
                unit.badge().figure(),
                unit.files(stands),
                stands,
                unit.isLight(),
                markers(unit),
                details(unit),
                battle.sheets.look(unit));
    }

    private List<Look.Marker> markers(Unit unit) {
        List<Look.Marker> markers = new ArrayList<>(battle.sheets.markers(unit));
        if (battle.state().get(AncientSlots.TARGET, unit) instanceof Unit target) {
            markers.add(new Look.Marker(Look.Symbol.SKIRMISH, "", "Out in front, sent against " + target.name()));
        } else if (battle.hasActed(unit)) {
            markers.add(new Look.Marker(Look.Symbol.MOVED, "", "Has acted in this half-bound"));
        }
        if (battle.state().is(AncientSlots.MUST_TEST, unit)) {
            markers.add(new Look.Marker(Look.Symbol.SHAKEN, "", "Must test its morale"));
        }
        return markers;
    }

    private List<Look.Detail> details(Unit unit) {
        TroopType type = unit.type();
        Tests.Morale morale = new Morale(battle).survey(unit);
        List<Look.Detail> details = new ArrayList<>(List.of(
                new Look.Detail("Type", type.text()),
                new Look.Detail("Melee level", Integer.toString(type.level().value())),
                new Look.Detail(
                        "Stands", battle.stands(unit) + " of " + unit.spec().bases()),
                new Look.Detail("Morale level", Integer.toString(morale.level()))));
        Unit commander = battle.table().commander(unit);
        if (commander != null && battle.table().has(commander)) {
            String distance = battle.scenario().scale().say(battle.table().distance(unit, commander));
            details.add(new Look.Detail("Commander", commander.name() + ", at " + distance));
        }
        if (unit.isLight()) {
            details.add(new Look.Detail(
                    "Control number", Integer.toString(battle.state().get(AncientSlots.CONTROL, unit))));
            details.add(new Look.Detail(
                    "Fires from", battle.scenario().scale().say(type.weapon().range())));
        }
        return details;
    }

    @Override
    public List<Gauge> gauges(Side side) {
        Victory victory = battle.victory;
        int lost = victory.unitsLost(side);
        int standsLost = victory.standsLost(side);
        int control = battle.state().get(AncientSlots.CONTROL_FACTOR, side);
        return List.of(
                new Gauge(
                        "Formed units lost",
                        lost,
                        victory.breakPoint(side),
                        lost + "; breaks at " + victory.breakPoint(side)),
                new Gauge("Stands lost", standsLost, victory.stands(side), standsLost + " of " + victory.stands(side)),
                new Gauge("Control Factor", control, Percentile.SIDES, Integer.toString(control)));
    }
}
