package acies.rules.simon.tanks.battle;

import acies.engine.state.Side;
import acies.rules.simon.tanks.procedure.Fire;
import acies.rules.simon.tanks.troops.DivisionSpec;
import acies.table.umpire.Desk;
import acies.table.umpire.Fights;
import acies.table.umpire.Stage;
import acies.table.umpire.Track;
import acies.table.umpire.Umpire;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The bound as it is umpired. A roster has a row for each division, kept on its command vehicle. */
public final class TankUmpire extends Umpire<Tank> {
    private static final String FIRE = "fire";
    private static final int MOST_POINTS = 100_000;

    private final TankBattle play;

    private TankUmpire(TankBattle play, Desk desk) {
        super(play, desk, Fights.LAYOUT);
        this.play = play;
    }

    public static TankUmpire of(TankSetup setup, Desk desk) {
        return new TankUmpire((TankBattle) setup.open(NO_DICE), desk);
    }

    @Override
    protected void arrange() {
        play.figures = new RealFigures(desk());
        skip("deploy");
        action(FIRE, "Fire", this::fire);
        stage(
                "move",
                side -> moves(
                        side,
                        "Move",
                        "Each tank may move " + desk().say(play.numbers.move)
                                + ", less in rough ground, and stays within " + desk().say(play.numbers.command)
                                + " of its command vehicle."));
        stage(
                "fire",
                side -> new Stage(
                                side,
                                "Fire",
                                "Each division fires once. Guns reach " + desk().say(play.numbers.range)
                                        + ", and missiles the whole table.")
                        .offerIf(!ready(side).isEmpty(), FIRE, "Fire"));
    }

    private List<Tank> ready(Side side) {
        return play.divisions.commands(side).stream()
                .filter(tank -> !play.state().is(TankSlots.FIRED, tank))
                .toList();
    }

    private void fire(Side side) {
        Tank firer = desk().pick("unit", "Division firing", ready(side));
        Tank target = desk().pick("target", "Target", play.divisions.commands(side.enemy()));
        int tanks = play.divisions.tanks(firer).size();
        boolean missiles = firer.spec().type().hasMissiles();
        int seeing = desk().about(firer, "")
                .count(
                        "firing",
                        missiles ? "Tanks that see it" : "Tanks that see it in range",
                        missiles ? 0 : 1,
                        tanks,
                        tanks);
        boolean cover = desk().about(target, "").tick("cover", "Mostly in cover");
        Fire.Salvo salvo = Objects.requireNonNull(new Gunnery(play).survey(firer, target, tanks, seeing, cover));
        desk().refuse(play.procedures.fire().ban(salvo));
        new TankLosses(play).fire(firer, target, play.procedures.fire().against(firer, target, salvo));
    }

    @Override
    public List<Tank> roster(Side side) {
        return table().army(side).stream().filter(Tank::isCommand).toList();
    }

    private int inRepair(Tank command) {
        return play.repairZone.count(command.division(play.pieces()));
    }

    @Override
    public String describe(Tank command) {
        DivisionSpec spec = command.spec();
        return spec.type().text() + ", factor " + spec.factor() + "; "
                + play.divisions.tanks(command).size() + " of " + spec.bases() + " tanks"
                + (inRepair(command) == 0 ? "" : ", " + inRepair(command) + " in the Repair Zone");
    }

    @Override
    public List<Track> tracks(Tank command) {
        int all = command.spec().bases();
        IntSupplier present = () -> play.divisions.tanks(command).size();
        return List.of(
                Track.number(
                        "Tanks on the table", 0, all, present, tanks -> recount(command, tanks, inRepair(command))),
                Track.number(
                        "Tanks in the Repair Zone",
                        0,
                        all - 1,
                        () -> inRepair(command),
                        tanks -> recount(command, present.getAsInt(), tanks)),
                play.sheets.track(command),
                Track.of("Has fired", play.state(), TankSlots.FIRED, command));
    }

    /** The command vehicle is the last to go, and those in repair are lost with it. */
    private void recount(Tank command, int present, int repairing) {
        List<Tank> tanks = command.division(play.pieces()).stream()
                .sorted(Comparator.comparing(tank -> !tank.isCommand()))
                .toList();
        for (int i = 0; i < tanks.size(); i++) {
            Tank tank = tanks.get(i);
            if (i < present) {
                table().place(tank, tank.badge().start());
                play.state().set(TankSlots.ABSENCE, tank, TankSlots.Absence.NONE);
            } else {
                new TankLosses(play)
                        .takeOff(
                                tank,
                                present > 0 && i < present + repairing
                                        ? TankSlots.Absence.IN_REPAIR
                                        : TankSlots.Absence.DESTROYED);
            }
        }
        if (present > 0 && play.sheets.boxesLeft(command) == 0) {
            Track boxes = play.sheets.track(command);
            boxes.set().accept(boxes.max());
        }
    }

    @Override
    public List<Track> tracks(Side side) {
        return List.of(Track.of("Victory points", play.state(), TankSlots.POINTS, side, 0, MOST_POINTS));
    }

    @Override
    public @Nullable Side leader() {
        return play.leader();
    }

    @Override
    public int survivors(Tank tank) {
        return play.state().get(TankSlots.ABSENCE, tank) == TankSlots.Absence.DESTROYED ? 0 : 1;
    }
}
