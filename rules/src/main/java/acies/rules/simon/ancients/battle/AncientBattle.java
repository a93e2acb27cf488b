package acies.rules.simon.ancients.battle;

import acies.engine.dice.Dice;
import acies.engine.play.Cast;
import acies.engine.play.Decision;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.rules.simon.ancients.procedure.AncientProcedures;
import acies.rules.simon.ancients.procedure.Control;
import acies.rules.simon.common.Bounds;
import acies.rules.simon.common.Sheets;
import acies.table.game.Appearance;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.move.Deployment;
import acies.table.scenario.Scenario;
import acies.table.troops.Groups;
import acies.table.troops.Stand;
import java.util.List;
import java.util.function.Predicate;

/** The eight steps of a half-bound, and the facts about a unit that they all ask for. */
final class AncientBattle extends TableBattle<Unit> implements Bounds.Game {
    final AncientNumbers numbers;
    final AncientProcedures procedures;
    final Sheets sheets;
    final Contacts contacts = new Contacts(this);
    final Losses losses = new Losses(this);
    final Skirmish skirmish = new Skirmish(this);
    final Victory victory = new Victory(this);

    /** An umpire puts real ones in their place. */
    Figures figures = new ScreenFigures(this);

    private final Bounds bounds;
    private final Step control;
    private final Step[] halfBound;

    AncientBattle(
            Scenario scenario, List<Unit> units, AncientNumbers numbers, AncientProcedures procedures, Dice dice) {
        super(AncientSlots.LAYOUT, scenario, units, dice);
        this.numbers = numbers;
        this.procedures = procedures;
        this.sheets = new Sheets(this, numbers.sheet());
        this.bounds = new Bounds(this, procedures.firstMove(), this);
        this.control = step("control", task -> diceForControl(task.side()));
        this.halfBound = new Step[] {
            question("dash", task -> new Dash(this, task.side())),
            question(
                    "drive-off",
                    task -> skirmish.out(task.side()).isEmpty()
                            ? null
                            : new DriveOff(this, task.side().enemy())),
            step("fire", task -> skirmish.fire(task.side())),
            step("retire", task -> skirmish.retire(task.side())),
            question("move", task -> new Moves(this, task.side())),
            step("melee", task -> new Melees(this).fight(task.side())),
            step("morale", task -> new Morale(this).test(task.side())),
            question("dress", task -> new Dressing(this, task.side()))
        };
    }

    @Override
    protected void open() {
        bounds.open();
        control.push(Side.B);
        control.push(Side.A);
    }

    private void diceForControl(Side side) {
        List<Unit> general = table().leaders(side).stream().limit(1).toList();
        state().set(AncientSlots.CONTROL_FACTOR, side, rollControl(side, general));
        tell(Events.CONTROL_FACTOR, side, state().get(AncientSlots.CONTROL_FACTOR, side));
        for (Unit unit : table().army(side)) {
            if (unit.isLight()) {
                Integer given = unit.spec().control();
                state().set(AncientSlots.CONTROL, unit, given == null ? rollControl(side, List.of(unit)) : given);
            }
        }
    }

    private int rollControl(Side side, List<Unit> who) {
        return resolve(new Roll<>(procedures.control(), new Control.Dicing(), side, Cast.of("unit", who)))
                .value();
    }

    @Override
    public Decision deployment(Side side) {
        return new Deployment(table(), side, zone(side), () -> bodies(side, unit -> true));
    }

    @Override
    public void openHalf(Side side) {
        reinforce(side);
        for (Unit unit : pieces()) {
            state().set(AncientSlots.ACTED, unit, false);
            state().set(AncientSlots.DRESSED, unit, false);
        }
        Step.inOrder(side, halfBound);
    }

    @Override
    public void closeBound() {
        victory.judge();
    }

    /** A side's wanted units in the groups that they stand in, and then its wanted commanders. */
    List<List<Unit>> bodies(Side side, Predicate<Unit> wanted) {
        List<List<Unit>> bodies = groups(table().troops(side, wanted), true);
        for (Unit leader : table().leaders(side)) {
            if (table().has(leader) && wanted.test(leader)) {
                bodies.add(List.of(leader));
            }
        }
        return bodies;
    }

    /** Units of one arm that stand edge to edge and face one way may move together. A drag takes one division's. */
    List<List<Unit>> groups(List<Unit> units, boolean byDivision) {
        return Groups.aligned(
                table(),
                units,
                (one, other) -> one.role() == other.role()
                        && (!byDivision
                                || one.badge().commander() == other.badge().commander()));
    }

    int stands(Unit unit) {
        return unit.spec().bases() - state().get(AncientSlots.STANDS_LOST, unit);
    }

    int pace(Stand unit) {
        return unit.isLeader() || unit.role().isMounted() ? numbers.horse : numbers.foot;
    }

    boolean hasActed(Piece unit) {
        return state().is(AncientSlots.ACTED, unit);
    }

    /** Whether it is a light unit out in front of its line. */
    boolean isOut(Piece unit) {
        return state().get(AncientSlots.TARGET, unit) != null;
    }

    @Override
    public int lastTurn() {
        return numbers.lastBound;
    }

    @Override
    public Tactics tactics() {
        return new AncientTactics(this);
    }

    @Override
    public Appearance appearance() {
        return new AncientAppearance(this);
    }
}
