package acies.rules.hoplite.battle;

import acies.engine.state.Side;
import acies.rules.hoplite.troops.ClassCode;
import acies.rules.hoplite.troops.TroopType;
import acies.rules.hoplite.troops.UnitCard;
import acies.table.game.Appearance;
import acies.table.game.Look;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;

/** The markers and cards that the page shows. */
final class HopliteAppearance extends Chapter implements Appearance {
    HopliteAppearance(HopliteBattle battle) {
        super(battle);
    }

    @Override
    public Look look(Stand piece) {
        Unit unit = table.own(piece);
        if (unit.isLeader()) {
            return general(unit);
        }
        return new Look(
                unit.badge().figure(),
                units.files(unit),
                units.bases(unit),
                units.isOpen(unit),
                markers(unit),
                details(unit),
                null);
    }

    private Look general(Unit general) {
        Side side = general.side();
        List<Look.Marker> markers = new ArrayList<>();
        mark(markers, state.is(Slots.UNHORSED, side) || state.is(Slots.LAMED, side), Look.Symbol.HIT, "", "Wounded");
        List<Look.Detail> details = new ArrayList<>(List.of(
                new Look.Detail("Character", battle.generals.character(side).text()),
                new Look.Detail(
                        "Move",
                        measures.scale.say(battle.generals.pace(general))
                                + (battle.generals.isMounted(general) ? ", mounted" : ", on foot")),
                new Look.Detail("Heartens", "units within " + measures.scale.say(measures.nearGeneral))));
        if (traits(side).fallsWithGeneral()) {
            details.add(new Look.Detail("If he falls", "the battle is lost"));
        }
        return Look.single(general, markers, details);
    }

    private List<Look.Marker> markers(Unit unit) {
        List<Look.Marker> markers = new ArrayList<>();
        Status status = units.status(unit);
        mark(markers, status == Status.ROUTING, Look.Symbol.ROUT, "", "Routing");
        mark(markers, status == Status.RETIRING, Look.Symbol.RETIRE, "", "Retiring");
        mark(markers, status.isHalted(), Look.Symbol.HALT, "", "Halted until it passes a test or the general joins it");
        mark(markers, status == Status.EAGER, Look.Symbol.ADVANCE, "", "Must advance to contact");
        mark(markers, status == Status.PURSUING, Look.Symbol.PURSUIT, "", "Pursuing");
        mark(
                markers,
                units.isDisorganised(unit),
                Look.Symbol.DISORDER,
                "",
                "Disorganised until it spends a turn re-forming");
        int pushed = Math.max(1, state.get(Slots.PUSHED_BACK, unit));
        mark(
                markers,
                units.isPushedBack(unit),
                Look.Symbol.SHAKEN,
                Integer.toString(pushed),
                pushed == 1 ? "Pushed back" : "Pushed back " + pushed + " times");
        int weaker = unit.card.code().fighting() - units.code(unit).fighting();
        mark(
                markers,
                weaker > 0,
                Look.Symbol.HIT,
                Integer.toString(weaker),
                "Has lost " + weaker + " fighting ability");
        mark(markers, units.isFearless(unit), Look.Symbol.FURY, "", "Out for revenge: takes no morale test");
        Unit charged = units.in(Slots.CHARGING, unit);
        mark(markers, charged != null, Look.Symbol.CHARGE, "", "Charging " + (charged == null ? "" : charged.name()));
        Unit aimed = units.in(Slots.AIMING, unit);
        mark(markers, aimed != null, Look.Symbol.SKIRMISH, "", "Aiming at " + (aimed == null ? "" : aimed.name()));
        return markers;
    }

    private static void mark(
            List<Look.Marker> markers, boolean applies, Look.Symbol symbol, String label, String text) {
        if (applies) {
            markers.add(new Look.Marker(symbol, label, text));
        }
    }

    private List<Look.Detail> details(Unit unit) {
        UnitCard card = unit.card;
        TroopType type = units.type(unit);
        ClassCode code = units.code(unit);
        int manoeuvre = 100 * measures.manoeuvre.get(code.training().ordinal()) / Measures.WHOLE_TURN;
        List<Look.Detail> details = new ArrayList<>(List.of(
                new Look.Detail("Troops", type.text() + ", class " + code),
                new Look.Detail("Bases", units.bases(unit) + " of " + card.bases()),
                new Look.Detail(
                        "Morale", code.morale().name() + ": " + code.morale().text()),
                new Look.Detail("Fighting", code.fighting() + " of a possible " + type.bestAbility()),
                new Look.Detail(
                        "Training",
                        code.training().name() + ": " + code.training().text() + "; a manoeuvre takes " + manoeuvre
                                + "% of the turn"),
                new Look.Detail(
                        "Move", measures.scale.say(type.move()) + ", charge " + measures.scale.say(type.charge())),
                new Look.Detail(
                        "Protection",
                        (card.armoured() ? "Armour" : "No armour")
                                + (card.shield() ? ", shields" : ", no shields")
                                + (card.horseArmour() ? ", horse armour" : ""))));
        if (code.shooting() > 0) {
            details.add(new Look.Detail(
                    "Shooting",
                    card.weapon().text() + ", "
                            + measures.scale.say(card.weapon().range()) + ", ability " + code.shooting()));
        }
        if (battle.nerves.rounds(unit) > 0) {
            details.add(new Look.Detail("Rounds fought", battle.nerves.rounds(unit) + " against one enemy"));
        }
        return details;
    }

    @Override
    public List<Gauge> gauges(Side side) {
        double lost = battle.victory.lost(side);
        return List.of(new Gauge(
                "Lost or routing",
                Math.min(lost, measures.breaks),
                measures.breaks,
                (int) lost + "% of its bases; it breaks at " + (int) measures.breaks + "%"));
    }
}
