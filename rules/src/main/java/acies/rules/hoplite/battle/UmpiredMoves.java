package acies.rules.hoplite.battle;

import acies.engine.data.Words;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.table.geometry.Aspect;
import acies.table.umpire.Blanks;
import acies.table.umpire.Desk;
import acies.table.umpire.Labels;
import acies.table.umpire.Offices;
import acies.table.umpire.Stage;
import java.util.List;
import java.util.Map;

/** Charges are declared, and then the players move their own figures. */
final class UmpiredMoves extends Chapter {
    private static final String CHARGE = "charge";
    private static final String THREAT = "threat";
    private static final String REFORM = "re-form";
    private static final String FORMATION = "formation";

    private final HopliteUmpire umpire;
    private final Desk desk;

    UmpiredMoves(HopliteUmpire umpire) {
        super(umpire.play);
        this.umpire = umpire;
        this.desk = umpire.desk();
    }

    void arrange() {
        umpire.action(CHARGE, "Declare a charge", this::charge);
        umpire.action(THREAT, "First within reach of a charge", this::threaten);
        umpire.action(REFORM, "Re-form", this::reform);
        umpire.action(FORMATION, "Change formation", this::change);
        umpire.stage("charges", this::charges);
        umpire.stage("moves", this::moves);
    }

    private List<Unit> free(Side side) {
        return table.troops(side, umpire::isFree);
    }

    private List<Unit> unthreatened(Side side) {
        return table.troops(side, unit -> !state.is(Slots.WAS_THREATENED, unit));
    }

    private Stage charges(Side side) {
        String driven =
                battle.generals.drives(side) ? " The maniacal general sends in every unit that can charge." : "";
        return umpire.moves(
                        side,
                        "Charges",
                        "Declare every charge. The tests, any evades and the charge moves follow when the phase ends."
                                + driven)
                .offerIf(!free(side).isEmpty(), CHARGE, "Declare a charge")
                .offerIf(!unthreatened(side.enemy()).isEmpty(), THREAT, "Enemies first within reach of a charge")
                .onLeaving(() -> battle.charges.sound(side));
    }

    private void charge(Side side) {
        Unit unit = desk.pick("unit", "Chargers", free(side));
        Unit target = desk.pick(
                "target", "Target, within " + desk.say(units.type(unit).charge()), table.troops(side.enemy()));
        desk.refuse(battle.charges.ban(unit, target, this::edge));
        battle.charges.declare(unit, target);
        battle.charges.alarm(target);
    }

    private Aspect edge() {
        List<Aspect> edges = List.of(Aspect.values());
        return edges.get(desk.blanks()
                .choice(
                        "edge",
                        "The edge that they would strike",
                        edges.stream().map(Words::id).toList(),
                        edges.indexOf(Aspect.FRONT)));
    }

    private void threaten(Side side) {
        List<Unit> fresh = unthreatened(side.enemy());
        List<Unit> threatened =
                desk.pick("units", "Enemy units that could be charged for the first time", fresh, fresh.size());
        threatened.forEach(battle.charges::alarm);
        desk.log(side.enemy(), Labels.names(threatened) + " will test when the charges have been declared.");
    }

    private List<Unit> disorganised(Side side) {
        return table.troops(
                side,
                unit -> units.isDisorganised(unit)
                        && !units.status(unit).givesGround()
                        && !battle.figures.isEngaged(unit)
                        && state.get(Slots.SPENT, unit) == 0);
    }

    /** Play re-forms troops that it saw do nothing. Here they are taken to have been busy, unless the players say so. */
    private Stage moves(Side side) {
        Unit general = battle.generals.of(side);
        boolean stray = general != null && battle.generals.character(side).isHeroic() && table.host(general) == null;
        Stage stage = new Stage(
                side,
                "Moves",
                "Move the units that are free to. Rough ground halves a move."
                        + (stray ? " The heroic general must make for a front-line unit." : ""));
        disorganised(side)
                .forEach(unit -> stage.offer(
                        REFORM, side, "Re-form " + unit.name() + " (the whole turn)", Map.of("unit", unit.id())));
        return stage.offerIf(!free(side).isEmpty(), FORMATION, "Change formation")
                .offerIf(general != null, Offices.JOIN, "The general joins or leaves")
                .onLeaving(() -> table.army(side).forEach(unit -> units.stamp(Slots.BUSY_AT, unit)));
    }

    private void reform(Side side) {
        Unit unit = desk.pick("unit", "Unit", disorganised(side));
        battle.marches.finish(unit);
        battle.losses.reform(unit);
    }

    private void change(Side side) {
        Unit unit = desk.pick("unit", "Unit", free(side));
        Blanks blanks = desk.about(unit);
        int files = blanks.count("files", "Bases across its front", 1, units.bases(unit), units.files(unit));
        if (unit.card.changesOrder()
                && blanks.tick("order", battle.formations.label(unit, Order.of(Formations.CHANGE_ORDER, unit)))) {
            battle.formations.apply(unit, Order.of(Formations.CHANGE_ORDER, unit));
        }
        if (files != units.files(unit)) {
            battle.formations.apply(unit, Order.of(Formations.FRONTAGE, unit).with(files));
        }
        int share = measures.manoeuvre.get(unit.card.code().training().ordinal());
        desk.instruct(
                unit,
                "each manoeuvre takes "
                        + desk.say((int) ((long) units.type(unit).move() * share / Measures.WHOLE_TURN))
                        + " from the move");
    }
}
