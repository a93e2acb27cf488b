package acies.rules.spqr.battle;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.play.Cast;
import acies.engine.state.Side;
import acies.table.troops.Temperament;
import acies.table.umpire.Desk;
import acies.table.umpire.Intent;
import acies.table.umpire.Offices;
import acies.table.umpire.Stage;
import java.util.List;
import java.util.stream.Stream;

/** The movement phase: orders and charges are paid for, and the players move their own figures. */
final class UmpiredOrders extends Chapter {
    private static final String ORDER = "order";
    private static final String DECLARE = "declare";
    private static final String BAD_GOING = "bad-going";
    private static final List<String> CHANGES = List.of("Wheel or turn", "Change frontage", "March column");

    private final SpqrUmpire umpire;
    private final Desk desk;

    UmpiredOrders(SpqrUmpire umpire) {
        super(umpire.play);
        this.umpire = umpire;
        this.desk = umpire.desk();
    }

    void arrange() {
        umpire.action(ORDER, "Give an order", this::order);
        umpire.action(DECLARE, "Declare a charge", this::declare);
        umpire.action(BAD_GOING, "Cross bad going", this::badGoing);
        umpire.stage(
                "first-orders",
                side -> new Stage(
                                side,
                                "First orders",
                                "Deploy. The roster shows each base's first order, which can be changed for nothing now.")
                        .offer(ORDER, "Change a first order")
                        .offerIf(hasLeader(side), Offices.JOIN, "A leader joins a base"));
        umpire.stage("movement", this::open, this::movement);
    }

    private boolean hasLeader(Side side) {
        return table.leaders(side).stream().anyMatch(table::has);
    }

    private void open(Side side) {
        battle.routs.runOn(side);
        for (Base base : battle.pieces()) {
            Base foe = status.piece(Slots.FOE, base);
            if (foe != null && !umpire.fights().foes(base).contains(foe)) {
                battle.movement.endCombat(base);
            }
        }
        status.set(Slots.ORDERED, table.army(side), false);
    }

    private Stage movement(Side side) {
        String rash = Cast.names(battle.purses.officers(side).stream()
                .filter(officer -> table.has(officer) && officer.leader().temperament() == Temperament.RASH)
                .toList());
        return umpire.moves(
                        side,
                        "Charges and moves",
                        "Declare charges, then move. Groups on Advance go straight on for nothing. The general has "
                                + state.get(Slots.POINTS, side) + " TP"
                                + (status.hasTempo(side) ? "." : ", and pays more without the tempo.")
                                + (rash.isEmpty()
                                        ? ""
                                        : " Rash officers must spend theirs on advancing: " + rash + "."))
                .offer(DECLARE, "Declare a charge")
                .offer(ORDER, "Give an order")
                .offer(BAD_GOING, "Cross bad going")
                .offerIf(hasLeader(side), Offices.JOIN, "A leader joins or leaves")
                .onLeaving(() -> status.set(Slots.HALTED, table.army(side), false));
    }

    private List<Base> group(Side side, String label) {
        List<Base> free = table.troops(side, umpire::isFree);
        return desk.pick("group", label, free, free.size());
    }

    private int cost(List<Base> group) {
        if (battle.turn() == 0 || status.all(Slots.ORDERED, group)) {
            return 0;
        }
        return cost(group, desk.blanks().count("frontage", "Bases across its front", 1, group.size(), group.size()));
    }

    private int cost(List<Base> group, int frontage) {
        return battle.purses.cost(group, frontage, (group.size() + frontage - 1) / frontage);
    }

    private void pay(List<Base> group, int cost, Purses.Purpose purpose) {
        desk.refuse(battle.purses.refusal(group, cost, purpose));
        battle.purses.pay(group, cost, purpose);
    }

    private void order(Side side) {
        List<Base> group = group(side, "Group");
        List<String> words = Stream.concat(Standing.ALL.stream().map(order -> order.word), CHANGES.stream())
                .toList();
        Standing usual = status.order(group.get(0)) == Standing.ADVANCE ? Standing.HOLD : Standing.ADVANCE;
        int chosen = desk.blanks().choice(ORDER, "Order", words, usual.ordinal());
        int cost = cost(group);
        if (chosen < Standing.ALL.size()) {
            Standing order = Standing.ALL.get(chosen);
            desk.refuse(battle.movement.unfit(group, order));
            pay(group, cost, Purses.purposeOf(order));
            battle.movement.give(group, order);
            return;
        }
        pay(group, cost, Purses.Purpose.OTHER);
        if (chosen > Standing.ALL.size()) {
            status.set(Slots.COLUMN, group, chosen == words.size() - 1);
        }
        desk.instruct(group, Words.plain(Words.id(words.get(chosen))));
    }

    private void declare(Side side) {
        List<Base> force = group(side, "Chargers");
        Base target = desk.pick(
                "target",
                "Target, within " + desk.say(measures.chargeRange(force)) + " straight ahead",
                table.troops(
                        side.enemy(),
                        enemy -> status.isStanding(enemy) && !umpire.fights().isEngaged(enemy)));
        desk.refuse(battle.charges.unfit(force));
        Base lead = force.stream()
                .filter(base -> status.levels(base) == 0)
                .findFirst()
                .orElseThrow(() -> new BadInput(Charges.SHAKEN));
        desk.refuse(battle.charges.ban(lead, target));
        pay(force, status.order(force.get(0)) == Standing.ADVANCE ? 0 : cost(force), Purses.Purpose.ATTACK);
        battle.charges.declare(force, target);
        force.forEach(base -> umpire.notes().set(SpqrUmpire.TARGET, base, force.size() == 1 ? target : null));
    }

    private void badGoing(Side side) {
        List<Base> prone = table.troops(side, base -> base.type().terrainShaken > status.terrainShaken(base));
        for (Base base : desk.pick("group", "Bases in or through bad going", prone, prone.size())) {
            state.set(Slots.MOVED, base, true);
            battle.footing.shake(base);
        }
    }

    /** The side that the umpire plays pays for its orders like any other, and keeps the old one when it cannot. */
    void obey(List<Base> group, Intent intent) {
        Standing wanted = switch (intent) {
            case CHARGE, ADVANCE -> group.get(0).type().isMissile() ? Standing.SKIRMISH : Standing.ADVANCE;
            case HOLD, RALLY -> Standing.HOLD;
            case SKIRMISH -> Standing.SKIRMISH;
        };
        if (battle.movement.unfit(group, wanted) == null) {
            int cost = status.all(Slots.ORDERED, group) ? 0 : cost(group, group.size());
            if (!battle.purses.affords(group, cost, Purses.purposeOf(wanted))) {
                desk.instruct(group, "stay on " + status.order(group.get(0)).word + ", for want of " + cost + " TP");
                return;
            }
            pay(group, cost, Purses.purposeOf(wanted));
            battle.movement.give(group, wanted);
        }
        desk.instruct(group, intent.text());
    }
}
