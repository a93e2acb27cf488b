package acies.rules.hoplite.battle;

import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.play.Verdict;
import acies.engine.procedure.Told;
import acies.engine.procedure.Unasked;
import acies.engine.state.Side;
import acies.rules.hoplite.procedure.Wound;
import acies.rules.hoplite.troops.Personality;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.move.March;
import acies.table.move.Passage;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A general's character, his place with the troops, and his wounds. */
final class Generals extends Chapter {
    private static final Event.Kind JOINS = new Event.Kind("joins", "{piece} joins {other}.");
    private static final Event.Kind WITHDRAWS = new Event.Kind("withdraws", "{piece} withdraws.");
    private static final Event.Kind UNHORSED = new Event.Kind("unhorsed", "{piece} is unhorsed.");
    private static final Event.Kind LAMED = new Event.Kind("lamed", "{piece} is wounded, and slowed by it.");
    private static final Event.Kind KILLED = new Event.Kind("general-killed", "{piece} is killed!");
    private static final Event.Kind CAPTURED = new Event.Kind("general-captured", "{piece} is captured!");

    Generals(HopliteBattle battle) {
        super(battle);
    }

    /** The side's general, while he is on the table. */
    @Nullable
    Unit of(Side side) {
        List<Unit> leaders = table.leaders(side);
        return leaders.isEmpty() || !table.has(leaders.get(0)) ? null : leaders.get(0);
    }

    Personality character(Side side) {
        return state.get(Slots.CHARACTER, side);
    }

    /** Whether a maniacal general drives the side on. */
    boolean drives(Side side) {
        return character(side) == Personality.MANIACAL && of(side) != null;
    }

    boolean isMounted(Unit general) {
        return general.card.type().isMounted() && !state.is(Slots.UNHORSED, general.side());
    }

    int pace(Unit general) {
        int pace = state.is(Slots.UNHORSED, general.side())
                ? battle.muster.troops.walk()
                : general.card.type().move();
        return state.is(Slots.LAMED, general.side()) ? (int) (pace * measures.lamed) : pace;
    }

    boolean isNear(Unit unit) {
        return isWithin(unit, measures.nearGeneral);
    }

    boolean touches(Unit unit) {
        return isWithin(unit, 0);
    }

    private boolean isWithin(Unit unit, int distance) {
        Unit general = of(unit.side());
        return general != null && table.isWithin(unit, general, distance);
    }

    /** His coming lifts a halt and ends a retirement. */
    void join(Unit general, Unit unit) {
        table.join(general, unit);
        battle.tell(JOINS, general, unit, 0);
        if (units.status(unit).isHalted()) {
            battle.tests.recover(unit);
        } else if (units.status(unit) == Status.RETIRING) {
            battle.flight.stopRetiring(unit);
        }
    }

    /** The nearest formed unit with no formed friend before it, or failing that any unit that is not routing. */
    @Nullable
    Unit frontLine(Unit general) {
        Unit host = table.host(general);
        Unit front = host != null && isInFront(host) ? host : table.nearest(general, general.side(), this::isInFront);
        return front != null ? front : table.nearest(general, general.side(), unit -> !units.routs(unit));
    }

    private boolean isInFront(Unit unit) {
        Box box = table.box(unit);
        return isFormed(unit)
                && table.troops(
                                unit.side(),
                                friend -> !friend.equals(unit) && isFormed(friend) && box.hasAhead(table.box(friend)))
                        .isEmpty();
    }

    private boolean isFormed(Unit unit) {
        return !units.isOpen(unit) && !units.routs(unit);
    }

    /** A general who never fights leaves a unit that is about to. */
    void shirk(Unit unit) {
        Unit general = table.leaderWith(unit);
        if (general != null && !character(unit.side()).fights()) {
            withdraw(general, Facing.opposite(table.facing(unit)), measures.withdrawal);
        }
    }

    /** He goes only to a friend that he will stay with. */
    void withdraw(Unit general) {
        boolean fights = character(general.side()).fights();
        battle.figures.withdraw(general, unit -> !units.routs(unit) && (fights || !battle.figures.isEngaged(unit)));
    }

    void rideOff(Unit general, Predicate<Unit> fit) {
        Unit refuge = table.nearest(general, general.side(), fit);
        if (refuge != null && table.isWithin(general, refuge, pace(general))) {
            join(general, refuge);
        } else {
            withdraw(general, table.home(general.side()), pace(general));
        }
    }

    private void withdraw(Unit general, int bearing, int distance) {
        March march = new March(table, List.of(general));
        march.go(march.toward(bearing, distance), Passage.FRIENDS);
        march.commit();
        battle.tell(WITHDRAWS, general);
    }

    void hit(Unit general) {
        Told wound = battle.resolve(
                new Roll<>(procedures.wound(), new Unasked(), general.side(), Cast.of("general", general)));
        if (wound.equals(Wound.WOUNDED)) {
            boolean mounted = isMounted(general);
            state.set(mounted ? Slots.UNHORSED : Slots.LAMED, general.side(), true);
            battle.tell(mounted ? UNHORSED : LAMED, general);
        } else {
            lose(general, wound.equals(Wound.CAPTURED) ? CAPTURED : KILLED);
        }
    }

    void kill(Unit general) {
        lose(general, KILLED);
    }

    private void lose(Unit general, Event.Kind how) {
        table.remove(general);
        battle.tell(how, general);
        if (traits(general.side()).fallsWithGeneral() && !battle.isOver()) {
            battle.end(general.side().enemy(), Verdict.Cause.GENERAL_LOST);
        }
    }
}
