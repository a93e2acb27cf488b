package acies.rules.simon.tanks.battle;

import acies.engine.dice.Dice;
import acies.engine.play.Decision;
import acies.engine.play.Step;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.rules.simon.common.Bounds;
import acies.rules.simon.common.Sheets;
import acies.rules.simon.tanks.procedure.TankProcedures;
import acies.table.game.Appearance;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.move.Deployment;
import acies.table.scenario.Scenario;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A half-bound is move, then fire. Repairs and the count of points close the bound. */
final class TankBattle extends TableBattle<Tank> implements Bounds.Game {
    final TankNumbers numbers;
    final TankProcedures procedures;
    final Sheets sheets;
    final Divisions divisions;
    final RepairZone repairZone;

    /** An umpire puts real ones in their place. */
    Figures figures = new ScreenFigures(this);

    private final Bounds bounds;
    private final Step move;
    private final Step fire;

    TankBattle(Scenario scenario, List<Tank> tanks, TankNumbers numbers, TankProcedures procedures, Dice dice) {
        super(TankSlots.LAYOUT, scenario, tanks, dice);
        this.numbers = numbers;
        this.procedures = procedures;
        this.sheets = new Sheets(this, numbers.sheet());
        this.divisions = new Divisions(this);
        this.repairZone = new RepairZone(this);
        this.bounds = new Bounds(this, procedures.firstMove(), this);
        this.move = question("move", task -> new TankMoves(this, task.side()));
        this.fire = question("fire", task -> new Firing(this, task.side()));
    }

    @Override
    protected void open() {
        bounds.open();
    }

    @Override
    public Decision deployment(Side side) {
        return new Deployment(
                table(), side, zone(side), () -> divisions.groups(side, tank -> true), divisions::straying);
    }

    @Override
    public void openHalf(Side side) {
        reinforce(side);
        for (Tank tank : pieces()) {
            state().set(TankSlots.SPENT, tank, 0);
            state().set(TankSlots.FIRED, tank, false);
        }
        Step.inOrder(side, move, fire);
    }

    @Override
    public void closeBound() {
        repairZone.roll();
        Side winner = leader();
        if (Math.max(points(Side.A), points(Side.B)) >= numbers.points) {
            end(winner, Verdict.Cause.POINTS);
        } else if (divisions.isWipedOut(Side.A) || divisions.isWipedOut(Side.B)) {
            end(divisions.isWipedOut(Side.A) ? Side.B : Side.A, Verdict.Cause.BROKEN);
        } else if (turn() >= lastTurn()) {
            end(winner, Verdict.Cause.NIGHTFALL);
        }
    }

    /** The side with more points, or null. */
    @Nullable
    Side leader() {
        int lead = points(Side.A) - points(Side.B);
        return lead == 0 ? null : lead > 0 ? Side.A : Side.B;
    }

    int points(Side side) {
        return state().get(TankSlots.POINTS, side);
    }

    @Override
    public int lastTurn() {
        return numbers.lastBound;
    }

    @Override
    public Tactics tactics() {
        return new TankTactics(this);
    }

    @Override
    public Appearance appearance() {
        return new TankAppearance(this);
    }
}
