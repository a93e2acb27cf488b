package acies.rules.spqr.battle;

import acies.engine.play.Leg;
import acies.engine.state.Piece;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.move.March;
import acies.table.move.Move;
import acies.table.move.Route;
import acies.table.move.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out what a move does to a group's standing order, what it costs, and whether it is allowed. */
final class Proposals extends Chapter {
    /** A proposal, or the reason why the legs make none. */
    record Finding(@Nullable Proposal proposal, String refusal) {}

    /** The move last asked about, and what it could charge: solving, weighing and making a move each ask. */
    private @Nullable Proposal asked;

    private Charges.@Nullable Prospect prospect;

    Proposals(SpqrBattle battle) {
        super(battle);
    }

    static boolean isStepBack(List<Leg> legs) {
        return legs.size() == 1
                && legs.get(0).kind() == Leg.Kind.GO
                && legs.get(0).amount() < 0
                && legs.get(0).aside() == 0;
    }

    /** Troops on Skirmish may step back, and so may missile troops that pay to go on to it. */
    boolean mayStepBack(List<Base> group) {
        return status.order(group.get(0)) == Standing.SKIRMISH || isMissile(group);
    }

    static boolean isMissile(List<Base> group) {
        for (Base base : group) {
            if (!base.type().isMissile()) {
                return false;
            }
        }
        return true;
    }

    Paces.Pace stepPace(List<Base> group) {
        return battle.paces.anyWay(Math.min(measures.skirmishStep, battle.paces.move(group)));
    }

    /** Follows an order's legs at the slowest pace that will do. */
    Finding follow(List<Base> group, List<Leg> legs) {
        List<Paces.Pace> paces =
                isStepBack(legs) && mayStepBack(group) ? List.of(stepPace(group)) : battle.paces.of(group);
        String refusal = null;
        for (Paces.Pace pace : paces) {
            Move move = new Move(table, group, pace);
            refusal = move.check(legs);
            if (refusal == null && move.legs().isEmpty()) {
                return new Finding(null, "A move must go somewhere.");
            }
            if (refusal == null && battle.paces.allows(pace, group, move)) {
                return new Finding(of(group, move, pace), "");
            }
        }
        return new Finding(null, Objects.requireNonNull(refusal));
    }

    Proposal of(List<Base> group, Move move, Paces.Pace pace) {
        Standing before = status.order(group.get(0));
        int spent = pace.allowance() - move.left();
        int ahead = 0;
        boolean manoeuvres = false;
        for (Leg leg : move.legs()) {
            ahead += leg.kind() == Leg.Kind.GO ? leg.amount() : 0;
            manoeuvres |= leg.kind() == Leg.Kind.TURN || (leg.kind() == Leg.Kind.WHEEL && !pace.road());
        }
        Base met = ahead < 0 ? null : met(group, move.march());
        boolean fights = met != null && !status.isRouting(met);
        Standing after;
        if (fights) {
            after = Standing.ADVANCE;
        } else if (before == Standing.SKIRMISH || ahead < 0) {
            after = Standing.SKIRMISH;
        } else if (before == Standing.ADVANCE) {
            after = pressesOn(group, move, pace, spent) ? before : isMissile(group) ? Standing.SKIRMISH : Standing.HOLD;
        } else if (isMissile(group)) {
            after = Standing.SKIRMISH;
        } else {
            after = ahead > 0 && spent >= least(pace) ? Standing.ADVANCE : Standing.HOLD;
        }
        boolean free = after == before
                && !manoeuvres
                && (before == Standing.ADVANCE
                        || (before == Standing.SKIRMISH && isFreeStep(group, move.march(), ahead)));
        return new Proposal(
                group, move.march(), after, free ? 0 : battle.purses.cost(group), met, pace.ordinary() - spent);
    }

    /** How far a group on Advance must go. */
    int least(Paces.Pace pace) {
        return (int) (pace.ordinary() * measures.advanceShare) - Box.TOUCH;
    }

    /** Whether it has gone its share of its move, or as far as it can. */
    private boolean pressesOn(List<Base> group, Move move, Paces.Pace pace, int spent) {
        if (spent >= least(pace)) {
            return true;
        }
        // Whatever stops it may be the gap that its move kept from the enemy, or friends that it cannot end on.
        March further = March.along(table, group, move.legs());
        Stop stop = further.go(Leg.ahead(least(pace) - spent + measures.baseDepth), pace.keeping(0));
        return stop.isShort()
                && stop.distance() <= (stop.troops() == null ? 0 : Steering.berth(measures)) + 2 * Box.TOUCH;
    }

    /** Skirmishers close freely until they have a target, and then step freely so long as they keep one. */
    private boolean isFreeStep(List<Base> group, March march, int ahead) {
        if (ahead < 0) {
            return battle.shooting.hasInRange(group, march.bounds());
        }
        return ahead <= measures.skirmishStep + Box.TOUCH || !battle.shooting.hasInRange(group, table.bounds(group));
    }

    private @Nullable Base met(List<Base> group, March march) {
        Box bounds = march.bounds();
        Base router = null;
        for (Base enemy : table.near(bounds, 0, group.get(0).side().enemy())) {
            if (isFronted(enemy, march)) {
                if (!status.isRouting(enemy)) {
                    return enemy;
                }
                router = enemy;
            }
        }
        return router;
    }

    private boolean isFronted(Base enemy, March march) {
        Box other = table.box(enemy);
        for (Box box : march.boxes()) {
            if (Status.fronts(box, other)) {
                return true;
            }
        }
        return false;
    }

    /** Why a move that the ground allows is not allowed all the same, or null. */
    @Nullable
    String refusal(Proposal proposal) {
        List<Base> group = proposal.group();
        if (proposal.met() != null) {
            for (Base base : group) {
                if (!base.type().attacks()) {
                    return "Artillery cannot move into contact.";
                }
            }
            if (comesFromBeyondRange(proposal)) {
                return "A base that moves into range of a legal target must charge: stop short, and it will.";
            }
        }
        return battle.purses.refusal(group, proposal.cost(), Purses.purposeOf(proposal.after()));
    }

    boolean comesFromBeyondRange(Proposal proposal) {
        List<Leg> legs = new ArrayList<>(proposal.legs());
        Leg last = legs.remove(legs.size() - 1);
        if (last.length() <= measures.chargeRange(proposal.group()) + Box.TOUCH) {
            return false;
        }
        legs.add(Leg.ahead(last.length() - Steering.berth(measures)));
        return battle.charges
                .prospect(proposal.group(), March.along(table, proposal.group(), legs))
                .isOpen();
    }

    /** The charge that a move would force on the group, or null. */
    Charges.@Nullable Lane forcedCharge(Proposal proposal, @Nullable Piece wanted) {
        if (!proposal.isEager()) {
            return null;
        }
        if (!proposal.equals(asked) || prospect == null) {
            asked = proposal;
            prospect = battle.charges.prospect(proposal.group(), proposal.march());
        }
        Charges.Lane lane = prospect.to(wanted);
        return lane == null && prospect.isOpen() ? prospect.lanes().get(0) : lane;
    }

    /** A rough guess at whether a group could meet or charge an enemy over empty ground. */
    boolean mayReach(List<Base> group, Base target) {
        Box bounds = table.bounds(group);
        Box enemy = table.box(target);

        int reach =
                battle.paces.move(group) * (int) Math.ceil(status.isColumn(group.get(0)) ? measures.roadMultiple : 1);
        if (status.levels(group.get(0)) == 0 && !status.isEngaged(target)) {
            reach += measures.chargeRange(group);
        }
        if (!bounds.hasAhead(enemy)) {
            Leg wheel = Route.wheelToward(bounds, enemy.centre());
            reach -= Facing.arc(wheel.amount(), bounds.width());
            bounds = March.along(table, group, List.of(wheel)).bounds();
        }
        return bounds.gap(enemy) <= reach + Box.TOUCH;
    }
}
