package acies.rules.hoplite.battle;

import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.state.Side;
import acies.rules.hoplite.procedure.Effect;
import acies.rules.hoplite.procedure.Fighter;
import acies.rules.hoplite.procedure.Melee;
import acies.rules.hoplite.troops.TroopType;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.move.March;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** The combat phase: every combat on the table fights one round. */
final class Combats extends Chapter {
    private static final Event.Kind ADVANCES = new Event.Kind("presses-on", "{piece} press forward {distance}.");

    /** A unit's main enemy and the way to it, as they were when the round began. */
    private record Stance(Unit unit, Unit enemy, int toward) {}

    private record Round(Roll<Melee.Round, Melee.Result> roll, List<Stance> a, List<Stance> b) {}

    final Step phase;

    Combats(HopliteBattle battle) {
        super(battle);
        phase = battle.step("combat", task -> fight(task.side()));
    }

    /** All combats are at one moment, so all are surveyed before any unit gives ground. */
    private void fight(Side side) {
        // Whatever winners advance now is taken from their pursuit.
        battle.pieces().forEach(unit -> state.set(Slots.SPENT, unit, 0));
        battle.loneGenerals.attack(side.enemy());
        battle.loneGenerals.attack(side);
        List<Round> rounds = new ArrayList<>();
        for (Unit unit : table.troops(side)) {
            Unit enemy = contacts.mainEnemy(unit);
            if (enemy != null && unit.equals(contacts.mainEnemy(enemy))) {
                Combat combat = Objects.requireNonNull(Combat.of(unit, contacts));
                rounds.add(new Round(roll(combat, contacts), stances(combat.a()), stances(combat.b())));
            }
        }
        for (Round round : rounds) {
            if (!battle.isOver()) {
                fight(round);
            }
        }
    }

    private List<Stance> stances(List<Unit> side) {
        List<Stance> stances = new ArrayList<>(side.size());
        for (Unit unit : side) {
            Unit enemy = Objects.requireNonNull(battle.figures.mainEnemy(unit));
            stances.add(new Stance(unit, enemy, battle.figures.toward(unit, enemy)));
        }
        return stances;
    }

    /** The round that would follow if the unit charged home, with things otherwise as they stand. */
    Roll<Melee.Round, Melee.Result> ifCharged(Unit unit, Unit target, Box landing) {
        Contacts supposed = contacts.supposing(unit, landing);
        Combat combat = Combat.of(unit, supposed);
        return combat == null ? frontToFront(unit, target) : roll(combat, supposed);
    }

    /** The round if the two met squarely, wherever they are. */
    Roll<Melee.Round, Melee.Result> frontToFront(Unit one, Unit other) {
        Melee.Round round = new Melee.Round(List.of(squarely(one, other)), List.of(squarely(other, one)));
        return new Roll<>(
                procedures.melee(), round, one.side(), Cast.of("a", one).and("b", other));
    }

    Fighter squarely(Unit unit, Unit enemy) {
        int facing = Shape.ranks(table.box(enemy).width(), unit.card.type().base());
        int bases = Math.min(units.files(unit), facing);
        return fighter(unit, bases, behind(unit, bases, bases), false, false, 1);
    }

    private Roll<Melee.Round, Melee.Result> roll(Combat combat, Contacts as) {
        return roll(
                combat, new Melee.Round(fighters(combat.a(), combat.b(), as), fighters(combat.b(), combat.a(), as)));
    }

    Roll<Melee.Round, Melee.Result> roll(Combat combat, Melee.Round round) {
        return new Roll<>(
                procedures.melee(),
                round,
                combat.a().get(0).side(),
                Cast.of("a", combat.a()).and("b", combat.b()));
    }

    private List<Fighter> fighters(List<Unit> side, List<Unit> enemies, Contacts as) {
        List<Fighter> fighters = new ArrayList<>(side.size());
        for (Unit unit : side) {
            Unit enemy = Objects.requireNonNull(as.mainEnemy(unit));
            long fighting = as.fighting(unit);
            int bases = Math.max(1, Math.min(units.bases(unit), Long.bitCount(fighting)));
            int inFront = Long.bitCount(fighting & ((1L << units.files(unit)) - 1));
            Aspect struck = as.box(enemy).edgeToward(as.box(unit));
            boolean upslope =
                    table.ground().isUphill(as.box(enemy).centre(), as.box(unit).centre());
            fighters.add(fighter(
                    unit,
                    bases,
                    behind(unit, bases, inFront),
                    upslope,
                    struck == Aspect.RIGHT || struck == Aspect.REAR,
                    enemies.indexOf(enemy) + 1));
        }
        return fighters;
    }

    /** The bases behind those of its front rank that fight. */
    int behind(Unit unit, int bases, int inFront) {
        return Math.min(units.bases(unit) - Math.max(bases, units.files(unit)), inFront * (units.ranks(unit) - 1));
    }

    Fighter fighter(Unit unit, int bases, int behind, boolean upslope, boolean shieldlessSide, int against) {
        return new Fighter(
                units.type(unit),
                units.code(unit),
                bases,
                unit.card.armoured(),
                unit.card.horseArmour(),
                !unit.card.shield(),
                units.isDisorganised(unit),
                units.isPushedBack(unit),
                upslope,
                units.routs(unit) || units.since(Slots.EVADED_AT, unit) == 0,
                shieldlessSide,
                behind,
                against);
    }

    Melee.Result fight(Roll<Melee.Round, Melee.Result> roll, Combat combat) {
        return fight(new Round(roll, stances(combat.a()), stances(combat.b())));
    }

    private Melee.Result fight(Round round) {
        round.a().forEach(this::engage);
        round.b().forEach(this::engage);
        Melee.Result result = battle.resolve(round.roll());
        List<Stance> higher = result.aIsHigher() ? round.a() : round.b();
        List<Stance> lower = result.aIsHigher() ? round.b() : round.a();
        if (result.beaten()) {
            for (Stance beaten : lower) {
                state.add(Slots.PUSHED_BACK, beaten.unit(), 1);
                state.set(Slots.OWES_TEST, beaten.unit(), true);
                state.set(Slots.ADVANCED_AT, beaten.unit(), 0);
            }
        }
        apply(result.lower(), lower);
        apply(result.higher(), higher);
        return result;
    }

    private void engage(Stance stance) {
        Unit unit = stance.unit();
        battle.generals.shirk(unit);
        Unit foe = units.in(Slots.FOE, unit);
        // In a staggered line its main enemy may change while the old one is still before it.
        if (foe == null
                || !(foe.equals(stance.enemy()) || battle.figures.enemies(unit).contains(foe))) {
            state.set(Slots.FOE, unit, stance.enemy());
            state.set(Slots.ROUNDS, unit, 0);
        }
        state.add(Slots.ROUNDS, unit, 1);
        units.stamp(Slots.FOUGHT_AT, unit);
        if (units.status(unit) == Status.EAGER) {
            units.set(unit, Status.STEADY);
        }
    }

    private void apply(Effect effect, List<Stance> side) {
        for (int lost = 0; lost < effect.basesLost(); lost++) {
            side.stream()
                    .map(Stance::unit)
                    .filter(table::has)
                    .max(Comparator.comparingInt(units::bases))
                    .ifPresent(largest -> battle.losses.loseBases(largest, 1));
        }
        for (Stance stance : side) {
            if (table.has(stance.unit())) {
                apply(effect, stance);
            }
        }
    }

    private void apply(Effect effect, Stance stance) {
        Unit unit = stance.unit();
        battle.losses.weaken(unit, effect.abilityLost());
        if (effect.disorganised()) {
            battle.losses.disorganise(unit);
        }
        if (effect.halts()) {
            battle.losses.halt(unit, Status.CHECKED);
        }
        if (effect.routs()) {
            battle.flight.rout(unit);
        } else if (effect.back() > 0) {
            battle.figures.fallBack(unit, Facing.opposite(stance.toward()), measures.scale.of(effect.back()));
        } else if (stance.toward() == table.facing(unit) && !units.routs(unit)) {
            battle.figures.advance(unit, effect);
        }
    }

    /** A set distance matches what the loser gave, so rough ground does not shorten it. */
    void advance(Unit unit, Effect effect) {
        TroopType type = units.type(unit);
        int facing = table.facing(unit);
        int distance = switch (effect.stride()) {
            case SET -> measures.scale.of(effect.advance());
            case MOVE -> battle.marches.affordable(unit, facing, type.move());
            case CHARGE -> battle.marches.affordable(unit, facing, type.charge());
        };
        March march = new March(table, List.of(unit));
        int gone = (int) march.go(Leg.ahead(distance), battle.marches.chargePace(unit, 0))
                .distance();
        if (gone > Box.TOUCH) {
            march.commit();
            state.add(Slots.MOVED, unit, gone);
            state.set(Slots.SPENT, unit, (int)
                    Math.min(Measures.WHOLE_TURN, (long) gone * Measures.WHOLE_TURN / type.charge()));
            units.stamp(Slots.ADVANCED_AT, unit);
            battle.tell(ADVANCES, unit, null, gone);
        }
    }
}
