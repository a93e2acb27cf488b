package acies.rules.spqr.battle;

import acies.engine.play.Aim;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.rules.spqr.procedure.Harm;
import acies.rules.spqr.procedure.Shoot;
import acies.table.geometry.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Ranged combat. Every base that can shoot does, at the enemy that its player marked or else at the most obvious. */
final class Shooting extends Chapter {
    static final Verb MARK = new Verb("mark", "Shoot at {target} with {piece}", Aim.SHOOT);

    private static final Event.Kind MARKS = new Event.Kind("marks", "{piece} will shoot at {other}.");

    final Step phase;

    Shooting(SpqrBattle battle) {
        super(battle);
        phase = battle.step("ranged-combat", task -> shoot(task.side()));
    }

    /** Whether a group would have an enemy in range and arc, if it stood within these bounds. */
    boolean hasInRange(List<Base> group, Box bounds) {
        int range = 0;
        for (Base base : group) {
            range = Math.max(range, base.type().range);
        }
        for (Base enemy : table.near(bounds, range, group.get(0).side().enemy())) {
            if (!status.isRouting(enemy) && covers(bounds, table.box(enemy), range)) {
                return true;
            }
        }
        return false;
    }

    private boolean covers(Box shooter, Box target, int range) {
        return shooter.gap(target) <= range + Box.TOUCH
                && shooter.hasInArc(target, measures.arc)
                && shooter.distanceTo(target) <= range + Box.TOUCH;
    }

    private boolean isAble(Base base) {
        return isReady(base) && !status.isEngaged(base);
    }

    /** Whether it may shoot, if it is out of contact. */
    boolean isReady(Base base) {
        return !base.isLeader()
                && base.type().shoots()
                && status.isStanding(base)
                && !status.isPursuing(base)
                && !status.isColumn(base)
                && !state.is(Slots.CHARGING, base)
                && (base.type().attacks() || !state.is(Slots.MOVED, base));
    }

    private boolean canHit(Base shooter, Base target) {
        return status.isStanding(target)
                && covers(table.box(shooter), table.box(target), shooter.type().range)
                && table.screen(shooter, target, any -> true) == null
                && table.sees(shooter, target)
                && !status.isEngaged(target)
                && procedures
                                .shoot()
                                .bans()
                                .against(() -> new Shoot.Pairing(
                                        battle.survey.shooter(shooter), battle.survey.target(target, shooter), true))
                        == null;
    }

    private List<Base> shootersOf(Order mark) {
        List<Base> shooters = table.own(mark.pieces());
        Base target = table.own(Objects.requireNonNull(mark.target()));
        shooters.removeIf(base -> !isAble(base) || !canHit(base, target));
        return shooters;
    }

    @Nullable
    String checkMark(Order order) {
        if (order.pieces().isEmpty()
                || !Shape.isAtEnemy(order, table)
                || order.amount() != 0
                || !order.legs().isEmpty()) {
            return "Shooters name an enemy base on the table, and nothing more.";
        }
        List<Base> shooters = shootersOf(order);
        if (shooters.isEmpty()) {
            return "A target must be in range, ahead, in clear sight and out of close combat, and no house rule may ban it.";
        }
        return shooters.stream().allMatch(base -> state.get(Slots.MARK, base) != null)
                ? "They have picked their target for this turn."
                : null;
    }

    Roll<?, ?> forecast(Order mark) {
        return battle.survey.volley(shootersOf(mark), List.of(table.own(Objects.requireNonNull(mark.target()))));
    }

    void mark(Order order) {
        List<Base> shooters = shootersOf(order);
        shooters.forEach(base -> state.set(Slots.MARK, base, order.target()));
        battle.tell(MARKS, shooters, order.target(), 0);
    }

    /** All pick their targets before any roll, and no base is shot at twice. */
    private void shoot(Side side) {
        List<Base> targets = new ArrayList<>();
        List<List<Base>> volleys = new ArrayList<>();
        for (Base base : table.army(side)) {
            Base target = base.type().shoots() && isAble(base) ? pick(base) : null;
            if (target != null && !targets.contains(target)) {
                targets.add(target);
                volleys.add(new ArrayList<>(2));
            }
            if (target != null) {
                volleys.get(targets.indexOf(target)).add(base);
            }
        }
        List<List<Base>> marks = new ArrayList<>(volleys.size());
        for (List<Base> shooters : volleys) {
            Base first = targets.get(marks.size());
            Base second = shooters.size() == 1 ? second(shooters.get(0), first, targets) : null;
            marks.add(second == null ? List.of(first) : List.of(first, second));
            if (second != null) {
                targets.add(second);
            }
        }
        for (int i = 0; i < volleys.size(); i++) {
            loose(volleys.get(i), marks.get(i), battle.survey.volley(volleys.get(i), marks.get(i)));
        }
        for (Base base : table.army(side)) {
            state.set(Slots.MARK, base, null);
        }
    }

    void loose(List<Base> shooters, List<Base> targets, Roll<Shoot.Situation, Shoot.Result> volley) {
        List<Harm> harms = battle.resolve(volley).harms();
        for (int i = 0; i < targets.size(); i++) {
            battle.losses.suffer(targets.get(i), harms.get(i), shooters.get(0));
        }
    }

    /** Its mark; or else the nearest enemy straight ahead; or else the nearest in its arc. */
    private @Nullable Base pick(Base shooter) {
        Base mark = status.piece(Slots.MARK, shooter);
        if (mark != null && canHit(shooter, mark)) {
            return mark;
        }
        Box box = table.box(shooter);
        int range = shooter.type().range;
        Base best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Base enemy : table.near(box, range, shooter.side().enemy())) {
            Box other = table.box(enemy);
            double rank = box.centre().distanceTo(other.centre()) + (box.hasAhead(other) ? 0 : range);
            if (rank < least - Box.TOUCH && canHit(shooter, enemy)) {
                least = rank;
                best = enemy;
            }
        }
        return best;
    }

    /** A lone shooter with no mark also hits a neighbour of its target that is straight ahead and not otherwise shot at. */
    private @Nullable Base second(Base shooter, Base first, List<Base> taken) {
        if (state.get(Slots.MARK, shooter) != null) {
            return null;
        }
        for (Base other : table.within(first, 0, first.side())) {
            if (!taken.contains(other) && table.box(shooter).hasAhead(table.box(other)) && canHit(shooter, other)) {
                return other;
            }
        }
        return null;
    }
}
