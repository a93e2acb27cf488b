package acies.rules.hoplite.procedure;

import acies.engine.data.Bands;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Key;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.rules.hoplite.troops.People;
import acies.rules.hoplite.troops.Personality;
import acies.rules.hoplite.troops.Troops;

/** The roll for what kind of man a general is. */
public final class GeneralsCharacter extends HopliteProcedure<GeneralsCharacter.Birth, Personality> {
    public record Birth(
            @Key(about = "whose general he is", otherwise = "greek")
            People people) {}

    private final Modifier persian;
    private final Modifier other;
    private final HouseModifiers<Birth> house;
    private final Bands<Personality> results;

    GeneralsCharacter(RuleData generals, Troops troops) {
        super("character", "The general's character", troops.form(Birth.class));
        RuleData character = generals.get("character");
        this.persian = modifier(character, "persian");
        this.other = modifier(character, "other");
        this.house = new HouseModifiers<>(character.get("modifiers"), form());
        this.results = character.get("results").bands(row -> row.choice(Personality.class));
    }

    @Override
    public Personality resolve(Birth birth, Dice dice, Tally tally) {
        tally.open("general");
        tally.add(DIE, dice.d6());
        tally.addIf(birth.people() == People.PERSIAN, persian);
        tally.addIf(birth.people() == People.OTHER, other);
        house.addTo(tally, birth);
        return results.at(tally.sum());
    }
}
