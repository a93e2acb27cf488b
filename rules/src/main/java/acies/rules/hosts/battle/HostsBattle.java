package acies.rules.hosts.battle;

import acies.engine.dice.Dice;
import acies.engine.play.Aim;
import acies.engine.play.Cast;
import acies.engine.play.Choice;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.play.Verb;
import acies.engine.procedure.Told;
import acies.engine.procedure.Unasked;
import acies.engine.state.Side;
import acies.rules.hosts.procedure.Initiative;
import acies.table.game.Appearance;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;
import acies.table.move.Deployment;
import acies.table.scenario.Scenario;
import acies.table.troops.Groups;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order of play. */
public final class HostsBattle extends TableBattle<Company> {
    private static final Verb FIRST = new Verb("go-first", "Go first", Aim.ACCEPT);
    private static final Verb SECOND = new Verb("go-second", "Go second", Aim.PASS);
    private static final Event.Kind GOES_FIRST = new Event.Kind("goes-first", "{side} will go first.");

    /** An umpire puts real ones in their place. */
    Figures figures = new ScreenFigures(this);

    private final Battlefield field;
    private final Victory victory;
    private final Losses losses;
    private final Chariots chariots;
    private final Step deploy;
    private final Step turn;
    private final Step choose;
    private final Step close;
    private final Step[] phases;

    public HostsBattle(Book book, Scenario scenario, List<Company> pieces, Dice dice) {
        super(Slots.LAYOUT, scenario, pieces, dice);
        field = new Battlefield(book, state(), table());
        victory = new Victory(field);
        losses = new Losses(this);
        chariots = new Chariots(this);
        Commands commands = new Commands(this);
        Fighting fighting = new Fighting(this);
        deploy = question("deploy", task -> deployment(task.side()));
        turn = step("turn", task -> beginTurn());
        choose = question("go-first", task -> choice(task.side()));
        close = step("end-of-turn", task -> {
            victory.judge(this);
            judgeObjectives();
        });
        phases = new Step[] {
            step("reinforce", task -> reinforce(task.side())),
            question("rally", task -> RallyPhase.ask(this, task.side())),
            step("face", task -> fighting.turnToFace(task.side())),
            step("command", task -> commands.roll(task.side())),
            question("move", task -> new MovementPhase(this, task.side())),
            question("shoot", task -> ShootingPhase.ask(this, task.side())),
            step("melee", task -> fighting.fight(task.side())),
            step("refresh", task -> pieces.forEach(piece -> Slots.refresh(state(), piece)))
        };
    }

    Battlefield field() {
        return field;
    }

    Losses losses() {
        return losses;
    }

    Chariots chariots() {
        return chariots;
    }

    @Override
    protected void open() {
        turn.push();
        boolean both = scenario().a().isUnplaced() && scenario().b().isUnplaced();
        Side last = both ? diceOff() : Side.B;
        deploy.push(last);
        deploy.push(last.enemy());
    }

    private @Nullable Decision deployment(Side side) {
        return scenario().force(side).isUnplaced()
                ? new Deployment(table(), side, zone(side), () -> bodies(side))
                : null;
    }

    /** Each unit is picked up whole, so that a legion keeps its lines. */
    private List<List<Company>> bodies(Side side) {
        List<Company> present = pieces().stream()
                .filter(piece -> piece.side() == side && table().has(piece))
                .toList();
        return Groups.connected(
                present,
                (one, other) ->
                        one.badge().unit() == other.badge().unit() && table().facing(one) == table().facing(other));
    }

    private void beginTurn() {
        nextTurn();
        turn.push();
        close.push();
        choose.push(diceOff());
    }

    private Side diceOff() {
        Cast cast = Cast.of("a", figurehead(Side.A)).and("b", figurehead(Side.B));
        Told result;
        do {
            result = resolve(new Roll<>(field.book().rolls().initiative(), new Unasked(), Side.A, cast));
        } while (result.equals(Initiative.TIE));
        return result.equals(Initiative.A) ? Side.A : Side.B;
    }

    private Company figurehead(Side side) {
        return (table().leaders(side).isEmpty() ? table().army(side) : table().leaders(side)).get(0);
    }

    private Decision choice(Side side) {
        return new Choice(side, "Going first", () -> "You won the dice. Choose who takes this turn first.")
                .offer(Order.of(FIRST), () -> play(side))
                .offer(Order.of(SECOND), () -> play(side.enemy()));
    }

    private void play(Side first) {
        Step.inOrder(first.enemy(), phases);
        Step.inOrder(first, phases);
        tell(GOES_FIRST, first, 0);
    }

    @Override
    public Tactics tactics() {
        return new HostsTactics(field, victory);
    }

    @Override
    public Appearance appearance() {
        return new HostsAppearance(field, victory);
    }

    @Override
    public int lastTurn() {
        return field.book().victory().lastTurn();
    }
}
