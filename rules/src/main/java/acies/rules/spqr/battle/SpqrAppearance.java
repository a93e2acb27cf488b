package acies.rules.spqr.battle;

import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.rules.spqr.troops.TroopType;
import acies.rules.spqr.troops.Unit;
import acies.table.game.Appearance;
import acies.table.game.Look;
import acies.table.geometry.Scale;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;

/** The markers, details and gauges that the page shows. */
final class SpqrAppearance extends Chapter implements Appearance {
    SpqrAppearance(SpqrBattle battle) {
        super(battle);
    }

    @Override
    public Look look(Stand piece) {
        Base base = table.own(piece);
        return base.isLeader() ? leader(base) : Look.single(base, markers(base), details(base));
    }

    private Look leader(Base leader) {
        if (!battle.purses.officers(leader.side()).contains(leader)) {
            return Look.single(
                    leader,
                    List.of(),
                    List.of(new Look.Detail("General", Words.id(leader.leader().quality()))));
        }
        String points = Integer.toString(state.get(Slots.OFFICER_POINTS, leader));
        return Look.single(
                leader,
                List.of(new Look.Marker(Look.Symbol.LEADER, points, points + " TP of his own")),
                List.of(
                        new Look.Detail("Officer", Words.id(leader.leader().temperament())),
                        new Look.Detail("Tempo points", points)));
    }

    private List<Look.Marker> markers(Base base) {
        if (status.isRouting(base)) {
            return List.of(new Look.Marker(Look.Symbol.ROUT, "", "Routing"));
        }
        List<Look.Marker> markers = new ArrayList<>();
        if (status.isPursuing(base)) {
            markers.add(new Look.Marker(Look.Symbol.PURSUIT, "", "Pursuing"));
        } else if (state.is(Slots.CHARGING, base)) {
            markers.add(new Look.Marker(Look.Symbol.CHARGE, "", "Charging"));
        } else if (state.is(Slots.HALTED, base)) {
            markers.add(new Look.Marker(Look.Symbol.HALT, "", "Halted: it cannot move in its next phase"));
        } else {
            Standing order = status.order(base);
            markers.add(new Look.Marker(Look.Symbol.valueOf(order.name()), "", "On " + order.word));
        }
        addLevels(markers, Look.Symbol.SHAKEN, status.shaken(base), "Shaken");
        addLevels(markers, Look.Symbol.DISORDER, status.terrainShaken(base), "Shaken by terrain or pursuit");
        if (status.isColumn(base)) {
            markers.add(new Look.Marker(Look.Symbol.COLUMN, "", "In march column"));
        }
        return markers;
    }

    private static void addLevels(List<Look.Marker> markers, Look.Symbol symbol, int levels, String text) {
        if (levels > 0) {
            markers.add(new Look.Marker(symbol, Integer.toString(levels), text + ": level " + levels));
        }
    }

    private List<Look.Detail> details(Base base) {
        Unit unit = base.unit();
        TroopType type = unit.type();
        Scale scale = battle.scenario().scale();
        List<Look.Detail> details = new ArrayList<>();
        details.add(new Look.Detail("Type", type.name));
        details.add(new Look.Detail(
                "Quality",
                Words.id(unit.grade())
                        + (unit.elite() ? ", elite" : "")
                        + (unit.armoured() ? ", armoured" : "")
                        + (unit.isUnformed() ? ", unformed" : ", formed")));
        details.add(new Look.Detail("Order", status.order(base).word));
        details.add(new Look.Detail("Move", scale.say(battle.paces.move(List.of(base)))));
        details.add(new Look.Detail(
                "Close combat",
                (type.attacks() ? "attack " + type.closeAttack.value() + ", " : "") + "defence "
                        + type.closeDefence.value()));
        details.add(new Look.Detail(
                "Ranged combat",
                (type.shoots() ? "attack " + type.rangedAttack.value() + " at " + scale.say(type.range) + ", " : "")
                        + "defence " + type.rangedDefence.value()));
        Base commander = table.commander(base);
        if (commander != null) {
            details.add(new Look.Detail("Command", commander.name()));
        }
        return details;
    }

    @Override
    public List<Gauge> gauges(Side side) {
        int points = state.get(Slots.POINTS, side);
        int share = Math.max(0, battle.morale.share(side));
        int breaking = procedures.armyMorale().breakingPoint();
        int usualMost = 6 + table.army(side).size() / 4;
        return List.of(
                new Gauge(
                        "Losses",
                        Math.min(share, breaking),
                        breaking,
                        share + "%, " + status.morale(side).id() + "; breaks at " + breaking + "%"),
                new Gauge(
                        "Tempo points",
                        points,
                        Math.max(points, usualMost),
                        points + " TP" + (status.hasTempo(side) ? ", has the tempo" : "")));
    }
}
