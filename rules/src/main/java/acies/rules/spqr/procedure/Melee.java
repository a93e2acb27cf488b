package acies.rules.spqr.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.Bands;
import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Ending;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.engine.state.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One round of close combat between two bases, with those that overlap in support of the attacker. */
public final class Melee extends SpqrProcedure<Melee.Situation, Melee.Result>
        implements Contest<Melee.Situation, Melee.Result> {
    public static final int MOST_SUPPORTS = 2;

    public record Situation(
            Fighter a,
            Fighter b,
            @Key(name = "support", max = MOST_SUPPORTS) List<Fighter> supports,

            @Key(about = "the first round between these two")
            boolean firstRound,

            @Key(about = "it is b's phase: b attacks, and a has no support")
            boolean defending) {
        public Situation {
            Fighter attacker = defending ? b : a;
            if ((defending ? a : b).charging()) {
                throw new BadInput("only the attacker and its supports can be charging");
            }
            if (a.uphill() && b.uphill()) {
                throw new BadInput("a and b cannot both be uphill");
            }
            mustAttack(attacker);
            supports.forEach(Situation::mustAttack);
        }

        private static void mustAttack(Fighter attacker) {
            if (!attacker.type().attacks()) {
                throw new BadInput(attacker.type().name + " cannot attack in close combat");
            }
        }
    }

    /** What a house rule can test, seen from the one who rolls. */
    public record View(@Key(inline = true) Fighter own, Fighter enemy, boolean attacking, boolean firstRound) {}

    /** The loser is {@code a} or {@code b} of the situation, and null when both fight on. */
    public record Result(@Nullable Side loser, Harm harm) implements Outcome {
        private static final Result HOLD = new Result(null, Harm.NONE);

        @Override
        public String id() {
            return loser == null ? "hold" : loser.id() + "-" + harm.id("s");
        }

        @Override
        public String text() {
            return loser == null ? "both fight on" : harm.text(loser.id());
        }

        @Override
        public double favour() {
            return loser == Side.A ? -harm.severity() : harm.severity();
        }
    }

    private final Modifier charging;
    private final Grades grades;
    private final Modifier elite;
    private final Modifier unformed;
    private final Modifier shaken;
    private final Modifier uphill;
    private final Modifier leader;
    private final Modifier followingUp;
    private final Modifier flanked;
    private final Modifier flankedUnwieldy;
    private final Modifier column;
    private final Modifier armoured;
    private final HouseModifiers<View> house;
    private final Bands<Harm> outcomes;
    private final Rule margin;
    private final int supportSaves;
    private final int routsAt;

    Melee(RuleData data, int routsAt, Terms terms) {
        super("melee", "Close combat", Form.of(Situation.class, terms), Origin.PRINTED);
        RuleData modifiers = data.get("modifiers");
        charging = Modifier.of(modifiers.get("charging"));
        grades = Grades.read(modifiers);
        elite = Modifier.of(modifiers.get("elite"));
        unformed = Modifier.of(modifiers.get("unformed"));
        shaken = Modifier.of(modifiers.get("shaken"));
        uphill = Modifier.of(modifiers.get("uphill"));
        leader = Modifier.of(modifiers.get("leader"));
        followingUp = Modifier.of(modifiers.get("following-up"));
        flanked = Modifier.of(modifiers.get("flanked"));
        flankedUnwieldy = Modifier.of(modifiers.get("flanked-unwieldy"));
        column = Modifier.of(modifiers.get("column"));
        armoured = Modifier.of(modifiers.get("armoured"));
        house = new HouseModifiers<>(modifiers, Form.of(View.class, terms));
        outcomes = data.get("outcomes").bands(0, Integer.MAX_VALUE, Harm::read);
        margin = data.get("outcomes").rule();
        supportSaves = data.get("support-saves").integer(0, 99);
        this.routsAt = routsAt;
    }

    @Override
    public Result resolve(Situation fight, Dice dice, Tally tally) {
        boolean attacks = !fight.defending();
        tally.open("a");
        int a = total(new View(fight.a(), fight.b(), attacks, fight.firstRound()), dice, tally);
        tally.open("b");
        int b = total(new View(fight.b(), fight.a(), !attacks, fight.firstRound()), dice, tally);
        int lead = a - b;
        for (int i = 0; attacks && i < fight.supports().size(); i++) {
            tally.open("support", i);
            int support =
                    total(new View(fight.supports().get(i), fight.b(), true, fight.firstRound()), dice, tally) - b;
            lead = support >= supportSaves || lead >= 0 ? Math.max(lead, support) : lead;
        }
        Bands.Band<Harm> row = outcomes.band(Math.abs(lead));
        tally.open("");
        tally.show(new Rule(margin.path(), margin.text(), row.rule().origin()), Math.abs(lead));
        if (lead == 0 || row.value().isNothing()) {
            return Result.HOLD;
        }
        Side loser = lead > 0 ? Side.B : Side.A;
        return new Result(loser, row.value().upon(loser.of(fight.a(), fight.b()).shaken(), routsAt));
    }

    private int total(View view, Dice dice, Tally tally) {
        Fighter own = view.own();
        Modifier factor = view.attacking() ? own.type().closeAttack : own.type().closeDefence;
        int levels = own.shaken() + own.terrainShaken();
        tally.add(die, dice.d6());
        tally.add(factor.rule(), factor.value());
        tally.addEach(own.defence(), Fighter.WORKS);
        tally.addIf(own.charging(), charging);
        grades.addTo(tally, own.grade());
        tally.addIf(own.elite() && levels == 0, elite);
        tally.addIf(own.unformed() && view.firstRound(), unformed);
        tally.addEach(levels, shaken);
        tally.addIf(own.uphill(), uphill);
        tally.addIf(own.leader(), leader);
        tally.addIf(own.followingUp(), followingUp);
        tally.addIf(own.flanked(), own.type().unwieldy ? flankedUnwieldy : flanked);
        tally.addIf(own.column(), column);
        tally.addIf(own.armoured(), armoured);
        house.addTo(tally, view);
        return tally.sum();
    }

    /** The two take turns to attack, and a winner always follows up. */
    @Override
    public Situation after(Situation fight, Result result) {
        boolean defending = !fight.defending();
        boolean able = (defending ? fight.b() : fight.a()).type().attacks();
        return new Situation(
                next(fight.a(), Side.A, result),
                next(fight.b(), Side.B, result),
                fight.supports().stream()
                        .filter(support -> !support.type().expendable)
                        .map(support -> support.next(support.shaken(), false))
                        .toList(),
                false,
                able ? defending : fight.defending());
    }

    private Fighter next(Fighter fighter, Side side, Result result) {
        Harm harm = result.loser() == side ? result.harm() : Harm.NONE;
        boolean gone = harm.kind() == Harm.Kind.ROUT || fighter.type().expendable;
        boolean follows = result.loser() == side.enemy() && result.harm().kind() == Harm.Kind.RECOIL;
        return fighter.next(gone ? routsAt : fighter.shaken() + harm.shaken(), follows);
    }

    @Override
    public @Nullable Outcome ending(Situation fight) {
        boolean aGone = fight.a().shaken() >= routsAt;
        if (fight.b().shaken() >= routsAt) {
            return aGone ? Ending.NEITHER : Ending.A;
        }
        return aGone ? Ending.B : null;
    }
}
