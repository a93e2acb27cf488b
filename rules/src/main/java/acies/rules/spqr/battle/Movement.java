package acies.rules.spqr.battle;

import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Step;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.geometry.Point;
import acies.table.move.Move;
import acies.table.troops.Temperament;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A side's movement phase, from the moves that it must make first to the advances that go on without it. */
final class Movement extends Chapter {
    private static final Event.Kind MOVES = new Event.Kind("moves", "{piece} move.");
    private static final Event.Kind GOES_ON = new Event.Kind("goes-on", "{piece} go on with their advance.");
    private static final Event.Kind MEETS = new Event.Kind("meets", "{piece} advance into {other}.");
    private static final Event.Kind FACES = new Event.Kind("faces", "{piece} turn to face {other}.");
    private static final Event.Kind RASH = new Event.Kind("rash", "{other} is rash, and sends {piece} forward.");
    private static final List<Event.Kind> ORDERS = Standing.ALL.stream()
            .map(order -> new Event.Kind("on-" + order.verb.id(), "{piece} are now on " + order.word + "."))
            .toList();

    final Step phase;

    private final Step declare;
    private final Step move;
    private final Step close;

    Movement(SpqrBattle battle) {
        super(battle);
        declare = battle.question("declare-charges", task -> new Declaring(battle, task.side()));
        move = battle.question("move", task -> new Moving(battle, task.side()));
        close = battle.step("end-movement", task -> close(task.side()));
        phase = battle.step("movement", task -> open(task.side()));
    }

    private void open(Side side) {
        battle.reinforce(side);
        battle.routs.runOn(side);
        endCombats();
        List<Base> ready = new ArrayList<>();
        for (Base base : table.troops(side, troop -> !status.isRouting(troop))) {
            state.set(Slots.ORDERED, base, false);
            state.set(Slots.FORCE, base, null);
            List<Base> opponents = status.opponents(base);
            if (!opponents.isEmpty()) {
                faceUp(base, opponents);
            } else if (!status.isPursuing(base) && !state.is(Slots.HALTED, base)) {
                ready.add(base);
            }
        }
        status.set(Slots.READY, ready, true);
        for (Base leader : table.leaders(side)) {
            state.set(Slots.READY, leader, table.has(leader));
        }
        close.push(side);
        move.push(side);
        if (new Declaring(battle, side).isWorthAsking(battle.grouping.unite(ready))) {
            declare.push(side);
        }
    }

    private void endCombats() {
        for (Base base : battle.pieces()) {
            Base foe = status.piece(Slots.FOE, base);
            if (foe != null && !(status.isStanding(foe) && table.box(base).touches(table.box(foe)))) {
                endCombat(base);
            }
        }
    }

    void endCombat(Base base) {
        state.set(Slots.FOE, base, null);
        state.set(Slots.FOLLOWING_UP, base, false);
        if (measures.lapseAfterCombat) {
            status.lapse(base);
        }
    }

    /** A base that has fought a round with an enemy in flank or rear, and has none in front, turns to it. */
    private void faceUp(Base base, List<Base> opponents) {
        Box box = table.box(base);
        Base enemy = opponents.get(0);
        if (state.get(Slots.FOE, base) == null || status.squarest(box, opponents) != null) {
            return;
        }
        Box other = table.box(enemy);
        Box turned = box.movedTo(other.point(other.depth(), 0), Facing.opposite(other.facing()));
        if (table.hasRoom(base, turned)) {
            table.place(base, turned);
            battle.tell(FACES, base, enemy, 0);
        }
    }

    List<List<Base>> readyGroups(Side side) {
        return battle.grouping.of(table.troops(side, base -> state.is(Slots.READY, base)));
    }

    /** Why bases cannot take a standing order, or null. */
    @Nullable
    String unfit(List<Base> bases, Standing order) {
        if (order == Standing.SKIRMISH && !Grouping.shoots(bases)) {
            return "Only troops that shoot can skirmish.";
        }
        for (Base base : bases) {
            if (status.order(base) != order) {
                return null;
            }
        }
        return "They have that order already.";
    }

    void give(List<Base> group, Standing order) {
        status.setOrder(group, order);
        battle.tell(ORDERS.get(order.ordinal()), group, null, 0);
    }

    /** Makes a move that has been checked, with any charge that it forces. */
    void make(Proposal proposal, Charges.@Nullable Lane charge) {
        List<Base> group = proposal.group();
        battle.purses.pay(group, proposal.cost(), Purses.purposeOf(proposal.after()));
        if (proposal.after() != status.order(group.get(0))) {
            give(group, proposal.after());
        }
        travel(proposal, charge, MOVES);
    }

    private void travel(Proposal proposal, Charges.@Nullable Lane charge, Event.Kind kind) {
        List<Base> group = proposal.group();

        status.set(Slots.READY, group, false);
        battle.footing.commit(proposal.march());
        battle.tell(proposal.met() == null ? kind : MEETS, group, proposal.met(), 0);
        if (proposal.met() != null) {
            battle.contact.arrive(group, proposal.left());
        } else if (charge != null) {
            battle.charges.declare(group, charge.target());
        }
    }

    private void close(Side side) {
        List<List<Base>> groups = readyGroups(side);
        int forward = Facing.opposite(table.home(side));
        groups.sort(Comparator.comparingDouble(group -> -Point.CENTRE.along(forward, table.centre(group.get(0)))));
        for (List<Base> group : groups) {
            if (status.order(group.get(0)) == Standing.HOLD) {
                urge(group);
            }
            if (status.order(group.get(0)) == Standing.ADVANCE) {
                goOn(group);
            }
        }
        status.set(Slots.READY, table.army(side), false);
        status.set(Slots.READY, table.leaders(side), false);
        status.set(Slots.HALTED, table.army(side), false);
    }

    /** A rash officer spends what he has left on sending his troops forward. */
    private void urge(List<Base> group) {
        Base commander = table.commander(group.get(0));
        if (commander == null
                || commander.leader().temperament() != Temperament.RASH
                || group.get(0).type().isMissile()) {
            return;
        }
        status.set(Slots.ORDERED, group, false);
        int cost = battle.purses.cost(group);
        if (commander.equals(battle.purses.officer(group, cost, Purses.Purpose.ATTACK))) {
            battle.tell(RASH, group, commander, 0);
            battle.purses.pay(group, cost, Purses.Purpose.ATTACK);
            give(group, Standing.ADVANCE);
        }
    }

    /** An unmoved group on Advance charges if it can, stays if it overlaps a close combat, and otherwise goes ahead. */
    private void goOn(List<Base> group) {
        Charges.Prospect prospect = battle.charges.prospect(group);
        if (prospect.isOpen()) {
            battle.charges.declare(group, prospect.lanes().get(0).target());
            return;
        }
        boolean attacks = true;
        for (Base base : group) {
            attacks &= base.type().attacks();
            if (isOverlap(base)) {
                return;
            }
        }
        Paces.Pace pace = battle.paces.ordinary(group).keeping(attacks ? 0 : Steering.berth(measures));
        Move advance = new Move(table, group, pace);
        advance.go(Leg.ahead(pace.allowance()));
        Proposals proposals = new Proposals(battle);
        Proposal proposal = advance.legs().isEmpty() ? null : proposals.of(group, advance, pace);
        if (proposal != null && proposal.met() != null && proposals.comesFromBeyondRange(proposal)) {
            advance = new Move(table, group, pace);
            advance.go(Leg.ahead(measures.chargeRange(group)));
            proposal = proposals.of(group, advance, pace);
        }
        if (proposal != null) {
            travel(proposal, proposals.forcedCharge(proposal, null), GOES_ON);
        }
    }

    private boolean isOverlap(Base base) {
        if (table.within(base, 0, base.side().enemy()).isEmpty()) {
            return false;
        }
        for (Base friend : table.within(base, 0, base.side())) {
            if (CloseCombat.isBeside(table.box(base), table.box(friend)) && status.facing(friend) != null) {
                return true;
            }
        }
        return false;
    }
}
