package acies.rules.hoplite.battle;

import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.procedure.Told;
import acies.engine.state.Side;
import acies.rules.hoplite.procedure.Casualty;
import acies.rules.hoplite.procedure.ShootGeneral;
import acies.rules.hoplite.procedure.Shooting;
import acies.table.geometry.Facing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** The shooting phase. Targets are chosen first, so that bases with the same factor can shoot together. */
final class Volleys extends Chapter {
    /** Bases that shoot at one target with one factor. */
    private static final class Pool {
        final Unit target;
        final Shooting.Volley volley;
        final int factor;
        final List<Unit> bases = new ArrayList<>();

        Pool(Unit target, Shooting.Volley volley, int factor) {
            this.target = target;
            this.volley = volley;
            this.factor = factor;
        }

        boolean takes(Shooting.Volley other, int itsFactor) {
            return factor == itsFactor
                    && volley.code().training() == other.code().training();
        }
    }

    private record Shot(Unit target, List<Unit> shooters, Roll<Shooting.Volley, Casualty> roll) {}

    final Step phase;

    private final Step choose;

    Volleys(HopliteBattle battle) {
        super(battle);
        phase = battle.step("shooting", task -> begin(task.side()));
        choose = battle.question("choose-targets", task -> new ShootOrders(battle, task.side()));
    }

    /** Everyone starts out aiming at the nearest target, so that one click is enough. */
    private void begin(Side side) {
        boolean any = false;
        for (Unit unit : table.army(side)) {
            Unit target = table.has(unit) && battle.aiming.whyNot(unit) == null ? battle.aiming.nearest(unit) : null;
            state.set(Slots.AIMING, unit, target);
            state.set(Slots.ORDERED, unit, false);
            any |= target != null;
        }
        if (any) {
            choose.push(side);
        }
    }

    private List<Unit> shooters(Side side) {
        return table.troops(side, unit -> state.get(Slots.AIMING, unit) != null);
    }

    /** The volleys that the unit would have a part in, if it aimed at this target. */
    List<Roll<?, ?>> forecast(Unit unit, Unit target) {
        if (target.isLeader()) {
            return List.of(atGeneral(unit, target));
        }
        List<Roll<?, ?>> rolls = new ArrayList<>();
        for (Shot shot : shots(
                table.troops(unit.side(), each -> each.equals(unit) || target.equals(state.get(Slots.AIMING, each))),
                each -> target)) {
            if (shot.shooters().contains(unit)) {
                rolls.add(shot.roll());
            }
        }
        return rolls;
    }

    private List<Shot> shots(List<Unit> shooters, Function<Unit, Unit> targets) {
        List<Pool> pools = new ArrayList<>();
        for (Unit unit : shooters) {
            pool(pools, unit, targets.apply(unit)).bases.addAll(Collections.nCopies(units.bases(unit), unit));
        }
        List<Shot> shots = new ArrayList<>();
        int together = procedures.shooting().together();
        for (Pool pool : pools) {
            for (int from = 0; from < pool.bases.size(); from += together) {
                List<Unit> bases = pool.bases.subList(from, Math.min(pool.bases.size(), from + together));
                List<Unit> who = new ArrayList<>(2);
                for (Unit unit : bases) {
                    if (!who.contains(unit)) {
                        who.add(unit);
                    }
                }
                shots.add(new Shot(pool.target, who, roll(who, pool.target, pool.volley.by(bases.size()))));
            }
        }
        return shots;
    }

    /** Its first volley, if nobody else shot at the target. */
    Roll<Shooting.Volley, Casualty> alone(Unit unit, Unit target) {
        int bases = Math.min(units.bases(unit), procedures.shooting().together());
        return roll(List.of(unit), target, battle.aiming.volley(unit, target).by(bases));
    }

    private Roll<Shooting.Volley, Casualty> roll(List<Unit> shooters, Unit target, Shooting.Volley volley) {
        return new Roll<>(
                procedures.shooting(),
                volley,
                shooters.get(0).side(),
                Cast.of("shooter", shooters).and("target", target));
    }

    boolean shootTogether(Unit target, Shooting.Volley one, Shooting.Volley other) {
        return new Pool(target, one, procedures.shooting().factor(one))
                .takes(other, procedures.shooting().factor(other));
    }

    private Pool pool(List<Pool> pools, Unit unit, Unit target) {
        Shooting.Volley volley = battle.aiming.volley(unit, target);
        int factor = procedures.shooting().factor(volley);
        for (Pool pool : pools) {
            if (pool.target.equals(target) && pool.takes(volley, factor)) {
                return pool;
            }
        }
        Pool pool = new Pool(target, volley, factor);
        pools.add(pool);
        return pool;
    }

    /** All shooting is at one moment, so every volley is surveyed before any takes effect. */
    void shoot(Side side) {
        List<Unit> shooters = shooters(side);
        Function<Unit, Unit> targets = unit -> Objects.requireNonNull(units.in(Slots.AIMING, unit));
        List<Unit> snipers =
                shooters.stream().filter(unit -> targets.apply(unit).isLeader()).toList();
        for (Shot shot :
                shots(shooters.stream().filter(unit -> !snipers.contains(unit)).toList(), targets)) {
            if (table.has(shot.target())) {
                suffer(shot.target(), shot.shooters().get(0), battle.resolve(shot.roll()));
            }
        }
        snipers.forEach(this::snipe);
        for (Unit unit : shooters) {
            state.set(Slots.AIMING, unit, null);
            units.stamp(Slots.BUSY_AT, unit);
        }
    }

    void suffer(Unit target, Unit shooter, Casualty casualty) {
        if (!state.is(Slots.WAS_SHOT_AT, target)) {
            state.set(Slots.WAS_SHOT_AT, target, true);
            state.set(Slots.OWES_TEST, target, true);
        }
        switch (casualty) {
            case NONE -> {}
            case HALT -> battle.losses.halt(target, Status.CHECKED);
            case DISORGANISED -> battle.losses.disorganise(target);
            case WEAKENED -> battle.losses.weaken(target, 1);
            case PUSHED_BACK -> {
                units.stamp(Slots.SHOT_BACK_AT, target);
                int toward = table.box(target).aspectOf(table.centre(shooter)).bearing(table.facing(target));
                battle.figures.fallBack(target, Facing.opposite(toward), measures.shotBack);
            }
            case RETIRE -> {
                units.stamp(Slots.SHOT_BACK_AT, target);
                battle.flight.beginRetiring(target);
            }
            case ROUT -> battle.flight.rout(target);
            case LOSE_1 -> battle.losses.loseBases(target, 1);
            case LOSE_2 -> battle.losses.loseBases(target, 2);
        }
    }

    private Roll<ShootGeneral.Shot, Told> atGeneral(Unit unit, Unit general) {
        return new Roll<>(
                procedures.shootGeneral(),
                new ShootGeneral.Shot(units.code(unit)),
                unit.side(),
                Cast.of("shooter", unit).and("general", general));
    }

    private void snipe(Unit unit) {
        Unit general = units.in(Slots.AIMING, unit);
        if (general != null) {
            snipe(unit, general);
        }
    }

    void snipe(Unit unit, Unit general) {
        Told result = battle.resolve(atGeneral(unit, general));
        if (result.equals(ShootGeneral.RETIRES)) {
            battle.generals.withdraw(general);
        }
        if (result.equals(ShootGeneral.ONE_HIT) || result.equals(ShootGeneral.TWO_HITS)) {
            battle.generals.hit(general);
        }
        if (result.equals(ShootGeneral.TWO_HITS) && table.has(general)) {
            battle.generals.hit(general);
        }
    }
}
