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
import acies.engine.procedure.Bans;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.rules.spqr.troops.Grade;
import acies.rules.spqr.troops.TroopType;
import acies.table.scenario.Roster;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One volley: the shooters roll once, and each of their one or two targets rolls against that total. */
public final class Shoot extends SpqrProcedure<Shoot.Situation, Shoot.Result> {
    public static final int MOST_TARGETS = 2;

    public record Shooter(
            @Key(about = "troop type; of several shooters, the best")
            TroopType type,

            @Key(about = "grade, which only house rules ask", otherwise = "trained")
            Grade grade,

            @Key(about = "shaken levels of both kinds", max = 2 * TroopType.MOST_SHAKEN, otherwise = "0")
            int shaken) {
        public Shooter {
            if (!type.shoots()) {
                throw new BadInput(type.name + " cannot shoot");
            }
        }
    }

    public record Target(
            @Key(about = "troop type") TroopType type,

            @Key(about = "grade, which only house rules ask", otherwise = "trained")
            Grade grade,

            boolean armoured,
            @Key(about = "in a wood or village") boolean cover,

            @Key(about = "shaken levels", max = TroopType.MOST_SHAKEN, otherwise = "0")
            int shaken,

            @Key(about = "shaken levels from terrain", max = TroopType.MOST_SHAKEN, otherwise = "0")
            int terrainShaken,

            @Key(about = "defence value of the works it holds", max = Fighter.MOST_DEFENCE, otherwise = "0")
            int defence) {}

    public record Situation(
            Shooter shooter,

            @Key(name = "target", min = 1, max = MOST_TARGETS)
            List<Target> targets,

            @Key(about = "bases in the exchange beyond two", max = Roster.MOST_PIECES, otherwise = "0")
            int extra) {
        public Situation {
            if (extra < targets.size() - 1) {
                throw new BadInput("a second target is a third base in the exchange, so extra must be at least 1");
            }
        }
    }

    /** What a house rule can test: one pairing, and which of the two is rolling. */
    public record Pairing(Shooter shooter, Target target, boolean shooting) {}

    /** What befalls each target. */
    public record Result(List<Harm> harms) implements Outcome {
        @Override
        public String id() {
            return harms.stream().map(harm -> harm.id("")).collect(Collectors.joining(","));
        }

        @Override
        public String text() {
            return harms.size() == 1
                    ? harms.get(0).text("target")
                    : harms.get(0).text("target") + "; " + harms.get(1).text("target2");
        }

        @Override
        public double favour() {
            return harms.stream().mapToDouble(Harm::severity).average().orElse(0);
        }
    }

    private enum Reading {
        PRINTED,
        EXCHANGED
    }

    private final Modifier extra;
    private final Modifier shaken;
    private final Modifier armoured;
    private final Modifier cover;
    private final HouseModifiers<Pairing> house;
    private final Bands<Harm> outcomes;
    private final Rule margin;
    private final int routsAt;
    private final Bans<Pairing> bans;

    Shoot(RuleData data, RuleData ruling, int routsAt, Terms terms) {
        super("shoot", "Ranged combat", Form.of(Situation.class, terms), Origin.PRINTED);
        RuleData modifiers = data.get("modifiers");
        Form<Pairing> pairing = Form.of(Pairing.class, terms);
        boolean exchanged = ruling.choice(Reading.class) == Reading.EXCHANGED;
        extra = Modifier.of(modifiers.get("extra"));
        shaken = Modifier.of(modifiers.get("shaken"));
        armoured = Modifier.of(modifiers.get("armoured"));
        cover = Modifier.of(modifiers.get("cover"));
        house = new HouseModifiers<>(modifiers, pairing);
        outcomes =
                data.get("outcomes").bands(cell -> exchanged ? Harm.read(cell).exchanged() : Harm.read(cell));
        margin = data.get("outcomes").rule();
        bans = new Bans<>(data.get("bans"), pairing);
        this.routsAt = routsAt;
    }

    public Bans<Pairing> bans() {
        return bans;
    }

    @Override
    public Result resolve(Situation volley, Dice dice, Tally tally) {
        Shooter shooter = volley.shooter();
        tally.open("shooter");
        tally.add(die, dice.d6());
        tally.add(
                shooter.type().rangedAttack.rule(), shooter.type().rangedAttack.value());
        tally.addEach(shooter.shaken(), shaken);
        house.addTo(tally, new Pairing(shooter, volley.targets().get(0), true));
        int attack = tally.sum();
        List<Harm> harms = new ArrayList<>(MOST_TARGETS);
        for (Target target : volley.targets()) {
            tally.open("target", harms.size());
            int lead = attack - defence(volley, target, dice, tally);
            Bands.Band<Harm> row = outcomes.band(lead);
            tally.show(new Rule(margin.path(), margin.text(), row.rule().origin()), lead);
            harms.add(row.value().upon(target.shaken(), routsAt));
        }
        return new Result(harms);
    }

    private int defence(Situation volley, Target target, Dice dice, Tally tally) {
        tally.add(die, dice.d6());
        tally.add(
                target.type().rangedDefence.rule(), target.type().rangedDefence.value());
        tally.addEach(target.defence(), Fighter.WORKS);
        tally.addEach(volley.extra(), extra);
        tally.addEach(target.shaken() + target.terrainShaken(), shaken);
        tally.addIf(target.armoured(), armoured);
        tally.addIf(target.cover(), cover);
        house.addTo(tally, new Pairing(volley.shooter(), target, false));
        return tally.sum();
    }
}
