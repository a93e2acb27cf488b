package acies.rules.hosts.battle;

import acies.engine.play.Aim;
import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Verb;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.rules.hosts.procedure.Obedience;
import acies.table.geometry.Box;
import acies.table.move.March;
import acies.table.move.Move;
import acies.table.move.Overlay;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Groups move and charge, and generals ride about. Each acts once. */
final class MovementPhase extends Phase {
    static final Verb MOVE = new Verb("move", "Move {piece}", Aim.MOVE);
    static final Verb CHARGE = new Verb("charge", "Charge {target}", Aim.ATTACK);
    static final Verb CLOSE_UP = new Verb("close-up", "Close up behind the line in front", Aim.FORMATION);
    static final Verb JOIN = new Verb("join", "Join {target}", Aim.JOIN);
    private static final List<Verb> VERBS = List.of(Verb.DONE, MOVE, CHARGE, CLOSE_UP, JOIN);
    private static final Event.Kind MOVES = new Event.Kind("moves", "{piece} move.");
    private static final Event.Kind RIDES = new Event.Kind("rides", "{piece} moves.");
    private static final Event.Kind CHARGES = new Event.Kind("charges", "{piece} charge {other}.");
    private static final Event.Kind JOINS = new Event.Kind("joins", "{piece} joins {other}.");

    MovementPhase(HostsBattle battle, Side side) {
        super(battle, side, "End movement");
    }

    @Override
    public String title() {
        return "Move and charge";
    }

    @Override
    public String text() {
        return "Drag a group to move it, or on to an enemy to charge. Wheeling or turning slows all but light troops.";
    }

    @Override
    public List<Verb> verbs() {
        return VERBS;
    }

    @Override
    @Nullable
    String bar(Company company) {
        if (field.is(Slots.MOVED, company)) {
            return "A company moves only once a turn.";
        }
        if (field.is(Slots.RALLIED, company)) {
            return "A company that tries to rally does nothing else that turn.";
        }
        if (field.state().get(Slots.OBEDIENCE, company) == Obedience.STANDS) {
            return "They failed their command roll, and stand this turn.";
        }
        return field.isEngaged(company) ? "A company in melee cannot move." : null;
    }

    @Override
    public List<List<Company>> groups() {
        List<List<Company>> groups = new Bodies(field, ready()).all();
        for (Company general : table.leaders(side())) {
            if (checkMovers(List.of(general)) == null) {
                groups.add(List.of(general));
            }
        }
        return groups;
    }

    /** Why the pieces cannot move as one, or null. */
    @Nullable
    String checkMovers(List<Company> pieces) {
        if (pieces.size() == 1 && pieces.get(0).isLeader() && table.has(pieces.get(0))) {
            return field.is(Slots.MOVED, pieces.get(0)) ? "A general moves only once a turn." : null;
        }
        String refusal = checkCompanies(pieces);
        return refusal != null || field.isGroup(pieces)
                ? refusal
                : "Only aligned companies that touch move as a group.";
    }

    @Override
    public @Nullable String check(Order order) {
        String refusal = checkParts(order, order.is(CHARGE) || order.is(JOIN), !order.is(JOIN) && !order.is(Verb.DONE));
        if (refusal != null || order.is(Verb.DONE)) {
            return refusal;
        }
        List<Company> pieces = table.own(order.pieces());
        refusal = checkMovers(pieces);
        if (refusal != null) {
            return refusal;
        }
        if (order.is(JOIN)) {
            return checkJoin(pieces.get(0), order.target());
        }
        return order.is(CHARGE) ? checkCharge(order) : checkMove(pieces, order.legs());
    }

    private @Nullable String checkMove(List<Company> pieces, List<Leg> legs) {
        Move move = new Move(table, pieces, Pace.moving(field, pieces));
        String refusal = legs.isEmpty() ? "That move goes nowhere." : move.check(legs);
        return refusal != null ? refusal : checkApart(move.march());
    }

    /** A turn on the spot can swing a base against an enemy. */
    @Nullable
    String checkApart(March march) {
        for (int i = 0; i < march.boxes().size() && !march.pieces().get(i).isLeader(); i++) {
            Box end = march.boxes().get(i);
            for (Company enemy : table.near(end, 0, side().enemy())) {
                if (Battlefield.areInMelee(end, table.box(enemy))) {
                    return "Only a charge may end in contact with the enemy.";
                }
            }
        }
        return null;
    }

    private @Nullable String checkCharge(Order order) {
        String refusal =
                table.own(order.piece()).isLeader() ? "A general does not charge." : checkTarget(order.target());
        refusal = refusal != null ? refusal : charge(order).bar();
        return refusal != null ? refusal : charge(order).along(order.legs()).refusal();
    }

    private Charge charge(Order order) {
        return new Charge(field, table.own(order.pieces()), table.own(Objects.requireNonNull(order.target())));
    }

    private @Nullable String checkJoin(Company general, @Nullable Piece host) {
        if (!general.isLeader()) {
            return "Only a general can join a company.";
        }
        if (host == null
                || host.side() != side()
                || !table.has(host)
                || table.own(host).isLeader()) {
            return "A general can join only one of his own side's companies.";
        }
        return table.isWithin(general, host, field.book().paces().general())
                ? null
                : "That is further than he can move.";
    }

    @Override
    public void apply(Order order) {
        if (order.is(Verb.DONE)) {
            return;
        }
        List<Company> pieces = table.own(order.pieces());
        if (order.is(JOIN)) {
            table.join(order.piece(), Objects.requireNonNull(order.target()));
        } else {
            march(order).commit();
        }
        field.mark(Slots.MOVED, pieces);
        for (Company general : table.leaders(side())) {
            if (pieces.contains(table.host(general))) {
                field.state().set(Slots.MOVED, general, true);
            }
        }
        if (order.is(CHARGE)) {
            field.mark(Slots.CHARGED, pieces);
            battle.tell(CHARGES, pieces, order.target(), 0);
            battle.chariots().strike();
        } else {
            battle.tell(order.is(JOIN) ? JOINS : pieces.get(0).isLeader() ? RIDES : MOVES, pieces, order.target(), 0);
        }
    }

    private March march(Order order) {
        return order.is(CHARGE)
                ? charge(order).march(order.legs())
                : March.along(table, table.own(order.pieces()), order.legs());
    }

    @Override
    public List<Box> ghosts(Order order) {
        if (order.is(JOIN)) {
            Box host = table.box(Objects.requireNonNull(order.target()));
            return List.of(table.box(order.piece()).movedTo(host.point(-host.halfDepth(), 0), host.facing()));
        }
        return order.pieces().isEmpty() ? List.of() : march(order).boxes();
    }

    @Override
    public List<Roll<?, ?>> forecast(Order order) {
        return order.is(CHARGE) ? charge(order).forecast(order.legs()) : List.of();
    }

    @Override
    public Solution solve(List<? extends Stand> pieces, Wish wish) {
        return new Wayfinder(this, pieces).solve(wish);
    }

    @Override
    public @Nullable Order strike(List<? extends Stand> pieces, Stand target) {
        return new Wayfinder(this, pieces).strike(target);
    }

    @Override
    public List<Order> offersFor(List<? extends Stand> pieces) {
        return new Wayfinder(this, pieces).offers();
    }

    @Override
    public List<Overlay> overlays(List<? extends Stand> pieces) {
        return new Wayfinder(this, pieces).overlays();
    }
}
