package acies.rules.hosts.procedure;

import acies.engine.data.Bands;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Titled;
import acies.rules.hosts.troops.Catalogue;
import acies.rules.hosts.troops.Profile;
import acies.rules.hosts.troops.Troops;

/** The roll of a group that is far from its general. A mixed group rolls as its worst company. */
public final class Command extends Titled<Troops, Obedience> {
    private final Catalogue catalogue;
    private final Rule roll;
    private final HouseModifiers<Profile> modifiers;
    private final Bands<Obedience> results;

    Command(RuleData command, Catalogue catalogue) {
        super("command", "Command roll", catalogue.form(Troops.class));
        this.catalogue = catalogue;
        roll = command.get("results").rule();
        modifiers = new HouseModifiers<>(command.get("modifiers"), catalogue.form(Profile.class));
        results = command.get("results").bands(row -> row.choice(Obedience.class));
    }

    @Override
    public Obedience resolve(Troops group, Dice dice, Tally tally) {
        tally.open("group");
        tally.add(roll, dice.d6());
        modifiers.addTo(tally, catalogue.profile(group));
        return results.at(tally.sum());
    }
}
