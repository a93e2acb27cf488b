package acies.rules.hoplite.procedure;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.rules.hoplite.troops.Morale;
import acies.rules.hoplite.troops.Troops;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The dice and modifiers of a morale test, which the test for pursuit uses too. */
final class MoraleTotal {
    private final Modifier dice;
    private final Rule steadyRule;
    private final int[] steady;
    private final Modifier advancing;
    private final Modifier enemyRetiring;
    private final Modifier enemyRouting;
    private final Modifier charging;
    private final Modifier generalNear;
    private final List<Modifier> footPushed;
    private final List<Modifier> horsePushed;
    private final Modifier charger;
    private final Modifier halted;
    private final Modifier routing;
    private final Modifier disorganised;
    private final Modifier flanked;
    private final Modifier fatigue;
    private final boolean tires;
    private final int roundsToTire;
    private final HouseModifiers<Nerve> house;

    MoraleTotal(RuleData data, Troops troops) {
        RuleData morale = data.get("morale");
        Function<String, Modifier> named = key -> HopliteProcedure.modifier(morale, key);
        this.dice = new Modifier(morale.get("dice").rule(), morale.get("dice").integer(1, 5));
        this.steadyRule = morale.get("steady").rule();
        this.steady = morale.get("steady").integers(6);
        this.advancing = named.apply("advancing");
        this.enemyRetiring = named.apply("enemy-retiring");
        this.enemyRouting = named.apply("enemy-routing");
        this.charging = named.apply("charging");
        this.generalNear = named.apply("general-near");
        this.footPushed = Stream.of("foot-pushed-once", "foot-pushed-twice", "foot-pushed-more")
                .map(named)
                .toList();
        this.horsePushed =
                Stream.of("horse-pushed-once", "horse-pushed-more").map(named).toList();
        this.charger = named.apply("charger");
        this.halted = named.apply("halted");
        this.routing = named.apply("routing");
        this.disorganised = named.apply("disorganised");
        this.flanked = named.apply("flanked");
        this.fatigue = named.apply("fatigue");
        this.tires = data.get("switches").get("fatigue").flag();
        this.roundsToTire = morale.get("rounds-to-tire").integer(1, 100);
        this.house = new HouseModifiers<>(morale.get("modifiers"), troops.form(Nerve.class));
    }

    void add(Nerve nerve, Dice roller, Tally tally) {
        tally.open("unit");
        roll(nerve.code().morale(), roller, tally);
        tally.addIf(nerve.advancing(), advancing);
        tally.addEach(nerve.enemiesRetiring(), enemyRetiring);
        tally.addEach(nerve.enemiesRouting(), enemyRouting);
        tally.addIf(nerve.charging(), charging);
        tally.addIf(nerve.generalNear(), generalNear);
        if (nerve.pushedBack() > 0) {
            List<Modifier> pushed = nerve.type().isMounted() ? horsePushed : footPushed;
            tally.addEach(1, pushed.get(Math.min(nerve.pushedBack(), pushed.size()) - 1));
        }
        tally.addEach(nerve.chargers(), charger);
        tally.addIf(nerve.halted(), halted);
        tally.addIf(nerve.routing(), routing);
        tally.addIf(nerve.disorganised(), disorganised);
        tally.addIf(nerve.flanked(), flanked);
        tally.addEach(tires ? nerve.rounds() / roundsToTire : 0, fatigue);
        house.addTo(tally, nerve);
    }

    private void roll(Morale morale, Dice roller, Tally tally) {
        int rolled = 0;
        int read = 0;
        for (int i = 0; i < dice.value(); i++) {
            int face = roller.d6();
            rolled += face;
            read += morale.isSteady() ? steady[face - 1] : face;
        }
        tally.add(dice.rule(), rolled);
        if (read != rolled) {
            tally.add(steadyRule, read - rolled);
        }
    }
}
