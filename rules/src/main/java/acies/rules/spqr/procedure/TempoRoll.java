package acies.rules.spqr.procedure;

import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.rules.spqr.troops.Quality;
import acies.table.scenario.Roster;

/** A general's tempo points for the turn. */
public final class TempoRoll extends SpqrProcedure<TempoRoll.Situation, Points> {
    public record Situation(
            @Key(about = "bases on the table and not routing", max = Roster.MOST_PIECES)
            int bases,

            @Key(about = "the general's quality", otherwise = "average")
            Quality quality,

            @Key(about = "the general is lost") boolean generalLost,
            @Key(about = "the army is worried or worse") boolean worried) {}

    private static final Rule NEVER_NEGATIVE = new Rule("", "never below nothing", Origin.OURS);

    private final Modifier basesPerPoint;
    private final Modifier poor;
    private final Modifier inspiring;
    private final Modifier generalLost;
    private final Modifier worried;
    private final HouseModifiers<Situation> house;

    TempoRoll(RuleData data) {
        super("tempo", "Tempo points", Form.of(Situation.class, Terms.NONE), Origin.INFERRED);
        RuleData bases = data.get("bases-per-point");
        RuleData modifiers = data.get("modifiers");
        basesPerPoint = new Modifier(bases.rule(), bases.integer(1, Roster.MOST_PIECES));
        poor = Modifier.of(modifiers.get("poor"));
        inspiring = Modifier.of(modifiers.get("inspiring"));
        generalLost = Modifier.of(modifiers.get("general-lost"));
        worried = Modifier.of(modifiers.get("worried"));
        house = new HouseModifiers<>(modifiers, form());
    }

    @Override
    public Points resolve(Situation army, Dice dice, Tally tally) {
        tally.open("army");
        tally.add(die, dice.d6());
        tally.add(basesPerPoint.rule(), army.bases() / basesPerPoint.value());
        tally.addIf(!army.generalLost() && army.quality() == Quality.POOR, poor);
        tally.addIf(!army.generalLost() && army.quality() == Quality.INSPIRING, inspiring);
        tally.addIf(army.generalLost(), generalLost);
        tally.addIf(army.worried(), worried);
        house.addTo(tally, army);
        tally.limit(NEVER_NEGATIVE, 0, Integer.MAX_VALUE);
        return new Points(tally.sum(), false);
    }
}
