package acies.rules.spqr.battle;

import acies.engine.dice.Dice;
import acies.engine.play.Step;
import acies.engine.state.Side;
import acies.rules.spqr.procedure.Procedures;
import acies.table.game.Appearance;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.scenario.Scenario;
import java.util.List;

/** A battle, and the order of its turn. */
public final class SpqrBattle extends TableBattle<Base> {
    final Measures measures;
    final Procedures procedures;
    final Status status;
    final Survey survey;
    final Grouping grouping;
    final Purses purses;
    final Footing footing;
    final Paces paces;
    final Tempo tempo;
    final Movement movement;
    final Charges charges;
    final Contact contact;
    final Shooting shooting;
    final Losses losses;
    final Routs routs;
    final Aftermath aftermath;
    final Morale morale;

    final CloseCombat closeCombat;
    final Rallying rallying;

    /** An umpire puts real ones in their place. */
    Figures figures = new ScreenFigures(this);

    private final Opening opening;
    private final Step beginTurn = step("begin-turn", task -> beginTurn());
    private final Step phases = step("phases", task -> phases());
    private final Step endTurn = step("end-turn", task -> endTurn());

    public SpqrBattle(Scenario scenario, List<Base> pieces, Dice dice, Measures measures, Procedures procedures) {
        super(Slots.LAYOUT, scenario, pieces, dice);
        this.measures = measures;
        this.procedures = procedures;
        status = new Status(state(), table());
        survey = new Survey(this);
        grouping = new Grouping(this);
        purses = new Purses(this);
        footing = new Footing(this);
        paces = new Paces(this);
        tempo = new Tempo(this);
        movement = new Movement(this);
        charges = new Charges(this);
        contact = new Contact(this);
        shooting = new Shooting(this);
        losses = new Losses(this);
        routs = new Routs(this);
        aftermath = new Aftermath(this);
        morale = new Morale(this);
        closeCombat = new CloseCombat(this);
        rallying = new Rallying(this);
        opening = new Opening(this);
    }

    @Override
    protected void open() {
        beginTurn.push();
        opening.begin();
    }

    private void beginTurn() {
        nextTurn();
        status.set(Slots.MOVED, pieces(), false);
        phases.push();
        tempo.begin();
    }

    private void phases() {
        Side first = status.hasTempo(Side.A) ? Side.A : Side.B;
        endTurn.push();
        rallying.phase.push(first.enemy());
        rallying.phase.push(first);
        for (Side side : List.of(first.enemy(), first)) {
            Step.inOrder(side, movement.phase, shooting.phase, charges.phase, closeCombat.phase);
        }
    }

    private void endTurn() {
        footing.recover();
        morale.check();
        judgeObjectives();
        if (!isOver()) {
            beginTurn.push();
        }
    }

    @Override
    public Tactics tactics() {
        return new SpqrTactics(this);
    }

    @Override
    public Appearance appearance() {
        return new SpqrAppearance(this);
    }

    @Override
    public int lastTurn() {
        return measures.nightfall;
    }
}
