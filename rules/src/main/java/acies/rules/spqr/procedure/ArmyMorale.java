package acies.rules.spqr.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.Bands;
import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.table.scenario.Roster;

/** An army's level at the end of a turn. Only a hopeless army rolls. */
public final class ArmyMorale extends SpqrProcedure<ArmyMorale.Situation, ArmyMorale.Level> {
    public record Situation(
            @Key(about = "bases that the army began with, light ones apart", max = Roster.MOST_PIECES)
            int bases,

            @Key(about = "light bases that it began with", max = Roster.MOST_PIECES, otherwise = "0")
            int light,

            @Key(about = "bases routed or lost, light ones apart", max = Roster.MOST_PIECES, otherwise = "0")
            int lost,

            @Key(about = "light bases routed or lost", max = Roster.MOST_PIECES, otherwise = "0")
            int lightLost,

            @Key(about = "the general is lost") boolean generalLost) {
        public Situation {
            if (lost > bases || lightLost > light) {
                throw new BadInput("an army cannot lose more bases than it began with");
            }
        }
    }

    public enum Level implements Outcome {
        CONFIDENT,
        WORRIED,
        HOPELESS,
        BROKEN;

        @Override
        public String id() {
            return Words.id(this);
        }

        @Override
        public String text() {
            return "the army is " + id();
        }

        @Override
        public double favour() {
            return (double) -ordinal() / BROKEN.ordinal();
        }
    }

    private static final int ALL = 100;

    private final int lightShare;
    private final Modifier generalLost;
    private final HouseModifiers<Situation> house;
    private final Rule share;
    private final Bands<Level> levels;
    private final Modifier breaksOn;

    ArmyMorale(RuleData data) {
        super("army-morale", "Army morale", Form.of(Situation.class, Terms.NONE), Origin.OURS);
        lightShare = (int) Math.rint(ALL * data.get("light-share").number(0.01, 1));
        generalLost = Modifier.of(data.get("modifiers").get("general-lost"));
        house = new HouseModifiers<>(data.get("modifiers"), form());
        share = data.get("levels").rule();
        levels = data.get("levels").bands(0, Integer.MAX_VALUE, cell -> cell.choice(Level.class));
        breaksOn =
                new Modifier(data.get("breaks-on").rule(), data.get("breaks-on").integer(0, 6));
    }

    @Override
    public Level resolve(Situation army, Dice dice, Tally tally) {
        Level level = levels.at(share(army, tally));
        if (level != Level.HOPELESS) {
            return level;
        }
        int face = tally.show(die, dice.d6());
        return face <= tally.show(breaksOn.rule(), breaksOn.value()) ? Level.BROKEN : level;
    }

    /** The percentage lost, with its modifiers. An army with nothing that counts has lost everything. */
    public int share(Situation army, Tally tally) {
        int whole = ALL * army.bases() + lightShare * army.light();
        tally.open("army");
        tally.add(share, whole == 0 ? ALL : ALL * (ALL * army.lost() + lightShare * army.lightLost()) / whole);
        tally.addIf(army.generalLost(), generalLost);
        house.addTo(tally, army);
        return tally.sum();
    }

    /** The level of a share, before any roll. */
    public Level level(int percentage) {
        return levels.at(percentage);
    }

    /** The share at which an army is certain to break. */
    public int breakingPoint() {
        for (Bands.Band<Level> row : levels.rows()) {
            if (row.value() == Level.BROKEN) {
                return Math.max(1, row.span().from());
            }
        }
        return ALL;
    }
}
