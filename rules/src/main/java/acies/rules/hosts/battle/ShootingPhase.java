package acies.rules.hosts.battle;

import acies.engine.play.Aim;
import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Verb;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.ground.Shapes;
import acies.table.move.Overlay;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Groups;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Each company with missiles shoots once. */
final class ShootingPhase extends Phase {
    private static final Verb SHOOT = new Verb("shoot", "Shoot at {target}", Aim.SHOOT);
    private static final Verb AT_WILL = new Verb("shoot-at-will", "All shoot at the nearest enemy", Aim.SHOOT);
    private static final List<Verb> VERBS = List.of(Verb.DONE, SHOOT, AT_WILL);

    private final Volleys volleys;

    private ShootingPhase(HostsBattle battle, Side side) {
        super(battle, side, "End shooting");
        this.volleys = new Volleys(field);
    }

    static @Nullable Decision ask(HostsBattle battle, Side side) {
        ShootingPhase phase = new ShootingPhase(battle, side);
        for (Company company : battle.table().army(side)) {
            if (phase.isReady(company)) {
                return phase;
            }
        }
        return null;
    }

    static List<Overlay> arcs(Battlefield field, List<Company> pieces) {
        List<Company> shooters = pieces.stream()
                .filter(piece -> field.table().has(piece)
                        && !piece.isLeader()
                        && piece.type().shoots())
                .toList();
        return Groups.aligned(
                        field.table(), shooters, (one, other) -> one.type().equals(other.type()))
                .stream()
                .map(group -> Shapes.arc(
                        field.table().bounds(group),
                        group.get(0).type().missiles().range(),
                        field.book().arc()))
                .map(outline -> new Overlay(Overlay.Kind.ARC, outline))
                .toList();
    }

    @Override
    public String title() {
        return "Shoot";
    }

    @Override
    public String text() {
        return "Drag shooters on to an enemy. Any of them that cannot hit it shoot at the nearest that they can.";
    }

    @Override
    public List<Verb> verbs() {
        return VERBS;
    }

    /** Why a company cannot shoot, wherever it stands; or null. */
    static @Nullable String unready(Battlefield field, Company company) {
        if (!company.type().shoots()) {
            return "These troops have no missiles.";
        }
        if (field.is(Slots.SHOT, company)) {
            return "A company shoots only once a turn.";
        }
        if (field.is(Slots.CHARGED, company)) {
            return "A company cannot shoot and charge in one turn.";
        }
        return field.is(Slots.RALLIED, company) ? "A company that tries to rally does nothing else that turn." : null;
    }

    @Override
    @Nullable
    String bar(Company company) {
        String unready = unready(field, company);
        if (unready != null) {
            return unready;
        }
        if (field.isEngaged(company)) {
            return "A company in melee cannot shoot.";
        }
        return volleys.aim(company, null) == null ? "They have no enemy that they can shoot at." : null;
    }

    @Override
    public List<List<Company>> groups() {
        return Groups.aligned(table, ready(), (one, other) -> one.type().equals(other.type()));
    }

    @Override
    public List<Order> offersForAll() {
        return List.of(Order.of(AT_WILL));
    }

    /** One offer for each enemy unit keeps the list short. Dragging can pick any company. */
    @Override
    public List<Order> offersFor(List<? extends Stand> pieces) {
        List<Company> shooters = table.own(pieces);
        shooters.removeIf(piece -> !isReady(piece));
        Map<Integer, Order> offers = new LinkedHashMap<>();
        for (Company shooter : shooters) {
            for (Company enemy : volleys.inRange(shooter)) {
                if (!offers.containsKey(enemy.badge().unit()) && volleys.bar(shooter, enemy) == null) {
                    offers.put(enemy.badge().unit(), Order.of(SHOOT, shooters).at(enemy));
                }
            }
        }
        return List.copyOf(offers.values());
    }

    @Override
    public Solution solve(List<? extends Stand> pieces, Wish wish) {
        return checked(Order.of(SHOOT, able(pieces)).at(wish.target()));
    }

    @Override
    public List<Overlay> overlays(List<? extends Stand> pieces) {
        return arcs(field, table.own(pieces));
    }

    @Override
    public @Nullable String check(Order order) {
        String refusal = checkParts(order, order.is(SHOOT), false);
        if (refusal != null || !order.is(SHOOT)) {
            return refusal != null || order.pieces().isEmpty() ? refusal : "That order is for the whole army.";
        }
        List<Company> shooters = table.own(order.pieces());
        refusal = checkTarget(order.target());
        if (refusal != null) {
            return refusal;
        }
        for (Company shooter : shooters) {
            if (table.has(shooter) && !shooter.isLeader() && shooter.type().shoots()) {
                refusal = volleys.bar(shooter, table.own(Objects.requireNonNull(order.target())));
                if (refusal == null) {
                    break;
                }
            }
        }
        return refusal != null ? refusal : checkCompanies(shooters);
    }

    private List<Volleys.Volley> plan(Order order) {
        if (order.is(Verb.DONE)) {
            return List.of();
        }
        Piece target = order.target();
        return target == null
                ? volleys.plan(ready(), null)
                : volleys.plan(table.own(order.pieces()), table.own(target));
    }

    @Override
    public List<Roll<?, ?>> forecast(Order order) {
        List<Roll<?, ?>> rolls = new ArrayList<>();
        plan(order).forEach(volley -> rolls.add(volleys.roll(volley)));
        return rolls;
    }

    @Override
    public void apply(Order order) {
        shoot(plan(order));
    }

    /** Those whose target has gone, or been masked, before their turn to roll pick another. */
    private void shoot(List<Volleys.Volley> planned) {
        for (Volleys.Volley volley : planned) {
            List<Company> shooters = volley.shooters();
            Company target = volley.target();
            field.mark(Slots.SHOT, shooters);
            if (!table.has(target) || shooters.stream().anyMatch(shooter -> volleys.bar(shooter, target) != null)) {
                shoot(volleys.plan(shooters, null));
                continue;
            }
            battle.losses().shoot(volley, volleys.roll(volley));
        }
    }
}
