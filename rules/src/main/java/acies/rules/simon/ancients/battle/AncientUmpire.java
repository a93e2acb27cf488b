package acies.rules.simon.ancients.battle;

import acies.engine.form.Form;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.rules.simon.ancients.procedure.Fighter;
import acies.rules.simon.ancients.procedure.Melee;
import acies.rules.simon.common.Percentile;
import acies.table.umpire.Blanks;
import acies.table.umpire.Desk;
import acies.table.umpire.Fights;
import acies.table.umpire.Intent;
import acies.table.umpire.Offices;
import acies.table.umpire.Stage;
import acies.table.umpire.Track;
import acies.table.umpire.Umpire;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The half-bound as it is umpired, and the rosters. Fire, retiring and morale run as in play. */
public final class AncientUmpire extends Umpire<Unit> {
    private static final String DASH = "dash";
    private static final String DRIVE_OFF = "drive-off";
    private static final String RUN_OVER = "run-over";
    private static final String MELEE = "melee";
    private static final int MOST_A_SIDE = 4;

    private final AncientBattle play;

    private AncientUmpire(AncientBattle play, Desk desk) {
        super(play, desk, Fights.LAYOUT);
        this.play = play;
    }

    public static AncientUmpire of(AncientSetup setup, Desk desk) {
        return new AncientUmpire((AncientBattle) setup.open(NO_DICE), desk);
    }

    @Override
    protected void arrange() {
        play.figures = new RealFigures(play, desk(), fights());
        skip("deploy");
        action(DASH, "Dash", this::dash);
        action(DRIVE_OFF, "Drive off", this::driveOff);
        action(
                "fire",
                "Fire",
                side -> play.skirmish.fire(
                        desk().pick("unit", "Light troops", table().troops(side, Unit::isLight)),
                        desk().pick("target", "Target", table().troops(side.enemy()))));
        action(RUN_OVER, "Run over light troops", this::runOver);
        action(MELEE, "Melee", this::melee);
        action("morale", "Morale", side -> new Morale(play).test(desk().pick("unit", "Unit", table().troops(side))));
        stage(
                "dash",
                side -> moves(
                                side,
                                "Dash",
                                "Light troops may dash out in front of the enemy line, from any distance. They fire once the enemy's cavalry has had its try.")
                        .offerIf(!dashers(side).isEmpty(), DASH, "Dash out")
                        .idleIf(dashers(side).isEmpty() && solo(side) == null));
        stage("drive-off", this::drivingOff);
        stage(
                "move",
                side -> new Stage(
                                side,
                                "Move",
                                "Foot move " + desk().say(play.numbers.foot) + " and horse "
                                        + desk().say(play.numbers.horse) + ", less in rough ground. A charge may go "
                                        + desk().say(play.numbers.further) + " further.")
                        .offerIf(!play.skirmish.out(side.enemy()).isEmpty(), RUN_OVER, "Run over light troops")
                        .offerIf(
                                table().leaders(side).stream().anyMatch(table()::has),
                                Offices.JOIN,
                                "A commander joins or leaves"));
        stage(
                "melee",
                side -> withFights(
                                new Stage(
                                        side,
                                        "Melee",
                                        "Every melee is fought. The morale tests follow when the phase ends."),
                                MELEE)
                        .offer(MELEE, "New melee"));
        stage(
                "dress",
                side -> new Stage(
                        side,
                        "Dress the line",
                        "Unengaged units may go up to " + desk().say(play.numbers.dress)
                                + " back or sideways, never forward."));
    }

    private List<Unit> dashers(Side side) {
        return table().troops(side, unit -> new Dash(play, side).unready(unit) == null);
    }

    private void dash(Side side) {
        Unit unit = desk().pick("unit", "Light troops", dashers(side));
        Unit target =
                desk().pick("target", "Target", table().troops(side.enemy(), enemy -> !fights().isEngaged(enemy)));
        desk().refuse(play.skirmish.refuseTarget(unit, target));
        play.skirmish.sendOut(unit, target);
        desk().instruct(
                        unit,
                        "stand in front of " + target.name() + ", within "
                                + desk().say(unit.type().weapon().range()));
    }

    private List<Unit> drivers(Side side) {
        return table().troops(side, unit -> new DriveOff(play, side).unready(unit) == null);
    }

    private Stage drivingOff(Side attacker) {
        Side side = attacker.enemy();
        boolean possible =
                !drivers(side).isEmpty() && !play.skirmish.out(attacker).isEmpty();
        return new Stage(
                        side,
                        "Drive off",
                        "Each cavalry unit may try to drive off one light unit, without moving. The rest fire and retire when the phase ends.")
                .offerIf(possible, DRIVE_OFF, "Drive off")
                .idleIf(!possible);
    }

    private void driveOff(Side side) {
        Unit unit = desk().pick("unit", "Cavalry", drivers(side));
        new DriveOff(play, side)
                .perform(unit, desk().pick("target", "Light troops", play.skirmish.out(side.enemy())), Order.DONE);
    }

    private void runOver(Side side) {
        Unit light = desk().pick("target", "Light troops left out", play.skirmish.out(side.enemy()));
        play.skirmish.runOver(light, desk().pick("unit", "Run over by", table().troops(side, Unit::isFormed)));
    }

    /** The first of each side strike at each other. The rest fall on that enemy, who is too busy to strike back. */
    private void melee(Side side) {
        List<Unit> a = desk().pick(
                        "a", desk().name(side), table().troops(side, unit -> !fights().hasFought(unit)), MOST_A_SIDE);
        List<Unit> b = desk().pick(
                        "b",
                        desk().name(side.enemy()),
                        table().troops(side.enemy(), unit -> !fights().hasFought(unit)),
                        MOST_A_SIDE);
        List<Melees.Bout> melee = new ArrayList<>();
        melee.add(bout(a.get(0), fighter("a", a.get(0)), b.get(0), fighter("b", b.get(0))));
        for (int i = 1; i < a.size(); i++) {
            String who = Form.numbered("a", i);
            melee.add(bout(a.get(i), fighter(who, a.get(i)), b.get(0), busy(b.get(0), who, a.get(i))));
        }
        for (int i = 1; i < b.size(); i++) {
            String who = Form.numbered("b", i);
            Fighter joining = fighter(who, b.get(i));
            melee.add(bout(a.get(0), busy(a.get(0), who, b.get(i)), b.get(i), joining));
        }
        fights().engage(a, b);
        for (List<Unit> units : List.of(a, b)) {
            fights().fought(units);
            units.forEach(unit -> play.state().set(AncientSlots.TARGET, unit, null));
        }
        new Melees(play).fight(melee);
    }

    private Melees.Bout bout(Unit a, Fighter first, Unit b, Fighter second) {
        return new Melees.Bout(a, b, play.procedures.melee().between(a, b, new Melee.Pair(first, second)));
    }

    private Fighter fighter(String who, Unit unit) {
        Blanks blanks = desk().about(unit, who + ".");
        return new Fighter(
                unit.type(),
                blanks.tick("flank", "On the enemy's flank or rear"),
                blanks.tick("uphill", "Uphill"),
                false);
    }

    private Fighter busy(Unit unit, String who, Unit joining) {
        return new Fighter(unit.type(), false, desk().about(joining, who + ".").tick("downhill", "Downhill"), true);
    }

    @Override
    public String describe(Unit unit) {
        if (unit.isLeader()) {
            return "Commander";
        }
        Unit commander = table().commander(unit);
        return unit.type().text() + ", " + play.stands(unit) + " of "
                + unit.spec().bases() + " stands"
                + (unit.isLight() ? "; Control " + play.state().get(AncientSlots.CONTROL, unit) : "")
                + (commander == null ? "" : "; under " + commander.name());
    }

    @Override
    public List<Track> tracks(Unit unit) {
        if (unit.isLeader()) {
            return presence(unit);
        }
        State state = play.state();
        List<Track> tracks = presence(unit);
        Track there = tracks.remove(0);
        tracks.addAll(List.of(
                Track.number(
                        "Stands",
                        0,
                        unit.spec().bases(),
                        () -> play.stands(unit),
                        stands -> recount(unit, stands, there)),
                play.sheets.track(unit),
                Track.of("Must test its morale", state, AncientSlots.MUST_TEST, unit)));
        if (unit.isLight()) {
            tracks.add(Track.of("Control number", state, AncientSlots.CONTROL, unit, 1, Percentile.SIDES));
        }
        if (play.isOut(unit)) {
            tracks.add(Track.flag(
                    "Out in front", () -> play.isOut(unit), still -> state.set(AncientSlots.TARGET, unit, null)));
        }
        return tracks;
    }

    private void recount(Unit unit, int stands, Track there) {
        play.state().set(AncientSlots.STANDS_LOST, unit, unit.spec().bases() - stands);
        there.set().accept(Math.min(1, stands));
        if (stands > 0 && play.sheets.boxesLeft(unit) == 0) {
            Track boxes = play.sheets.track(unit);
            boxes.set().accept(boxes.max());
        }
    }

    @Override
    public List<Track> tracks(Side side) {
        return List.of(
                Track.of("Control Factor", play.state(), AncientSlots.CONTROL_FACTOR, side, 1, Percentile.SIDES));
    }

    @Override
    public @Nullable Side leader() {
        return play.victory.leader();
    }

    @Override
    public int survivors(Unit unit) {
        return unit.isLeader() ? super.survivors(unit) : play.stands(unit);
    }

    @Override
    protected boolean isFree(Unit unit) {
        return super.isFree(unit) && !play.isOut(unit);
    }

    @Override
    protected void order(List<Unit> group, Intent intent) {
        desk().instruct(
                        group,
                        intent == Intent.SKIRMISH
                                ? "dash out at the nearest enemy that is not in a melee"
                                : intent.text());
    }
}
