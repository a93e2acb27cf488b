package acies.rules.simon.ancients.battle;

import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.rules.simon.ancients.procedure.Blows;
import acies.rules.simon.ancients.procedure.Melee;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Fights every melee on the table. Each unit strikes once. Units are paired off, front to front first, and a unit left
 * over joins the melee of an enemy that is too busy to strike back.
 */
final class Melees {
    /** The unit of the side whose half it is comes first. */
    private record Touch(Unit a, Unit b, boolean frontal, int length) {}

    /** Two units that strike at each other, unless one is busy. */
    record Bout(Unit a, Unit b, Roll<Melee.Pair, Blows> roll) {}

    private record Wound(Unit unit, int hits) {}

    private final AncientBattle battle;
    private final Table<Unit> table;

    Melees(AncientBattle battle) {
        this.battle = battle;
        this.table = battle.table();
    }

    void fight(Side active) {
        List<Touch> touches = touches(active);
        Map<Unit, List<Touch>> meleeOf = new LinkedHashMap<>();
        List<List<Touch>> melees = new ArrayList<>();
        for (Touch touch : touches) {
            if (!meleeOf.containsKey(touch.a()) && !meleeOf.containsKey(touch.b())) {
                melees.add(new ArrayList<>());
                enter(touch, melees.get(melees.size() - 1), meleeOf);
            }
        }
        for (Touch touch : touches) {
            List<Touch> ofA = meleeOf.get(touch.a());
            List<Touch> ofB = meleeOf.get(touch.b());
            if (ofA == null || ofB == null) {
                enter(touch, Objects.requireNonNull(ofA == null ? ofB : ofA), meleeOf);
            }
        }
        melees.forEach(this::resolve);
    }

    private static void enter(Touch touch, List<Touch> melee, Map<Unit, List<Touch>> meleeOf) {
        melee.add(touch);
        meleeOf.put(touch.a(), melee);
        meleeOf.put(touch.b(), melee);
    }

    private List<Touch> touches(Side active) {
        List<Touch> touches = new ArrayList<>();
        for (Unit unit : table.troops(active)) {
            for (Unit enemy : battle.contacts.opponents(unit)) {
                Box box = table.box(unit);
                Box other = table.box(enemy);
                touches.add(
                        new Touch(unit, enemy, box.facing() == Facing.opposite(other.facing()), box.contact(other)));
            }
        }
        touches.sort(Comparator.comparing(Touch::frontal)
                .thenComparingInt(Touch::length)
                .reversed());
        return touches;
    }

    private void resolve(List<Touch> melee) {
        List<Unit> busy = new ArrayList<>();
        List<Bout> bouts = new ArrayList<>();
        for (Touch touch : melee) {
            Unit a = touch.a();
            Unit b = touch.b();
            bouts.add(new Bout(a, b, battle.contacts.survey(a, table.box(a), b, table.box(b), busy::contains)));
            busy.add(a);
            busy.add(b);
        }
        fight(bouts);
    }

    /** All blows are struck before any takes effect. */
    void fight(List<Bout> melee) {
        List<Unit> fighters = new ArrayList<>();
        List<Wound> wounds = new ArrayList<>();
        int lead = 0;
        for (Bout bout : melee) {
            Unit a = bout.a();
            Unit b = bout.b();
            Blows blows = battle.resolve(bout.roll());
            lead += blows.lead();
            wounds.addAll(List.of(new Wound(b, blows.byA()), new Wound(a, blows.byB())));
            Stream.of(a, b).filter(unit -> !fighters.contains(unit)).forEach(fighters::add);
        }
        Side loser = lead < 0 ? melee.get(0).a().side() : melee.get(0).b().side();
        List<Unit> beaten = lead == 0
                ? List.of()
                : fighters.stream().filter(unit -> unit.side() == loser).toList();
        // Lost stands may break the contacts that say which way is back.
        int[] ways = beaten.stream().mapToInt(battle.losses::wayBack).toArray();
        wounds.forEach(wound -> battle.losses.strike(wound.unit(), wound.hits()));
        for (int i = 0; i < ways.length; i++) {
            battle.state().set(AncientSlots.MUST_TEST, beaten.get(i), true);
            battle.losses.fallBack(beaten.get(i), ways[i], battle.numbers.meleeFallBack);
        }
    }
}
