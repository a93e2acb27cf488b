package acies.rules.hosts.procedure;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Key;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Titled;
import acies.engine.procedure.Told;
import acies.rules.hosts.troops.Catalogue;
import acies.rules.hosts.troops.TroopType;
import org.jspecify.annotations.Nullable;

/** A scythed chariot tries to open the line that it has run into. It is spent either way, and is no loss. */
public final class Scythes extends Titled<Scythes.Attempt, Told> {
    public static final Told BREAKS = new Told("breaks", "the ranks of {defender} open before {attacker}", 0.5);
    public static final Told THWARTED = new Told("thwarted", "no way through {defender} for {attacker}", 0);

    public record Attempt(
            @Key(name = "enemy.type", about = "troop type struck, which only house rules ask") @Nullable
            TroopType enemy) {}

    private final Rule roll;
    private final Modifier margin;
    private final HouseModifiers<Attempt> modifiers;

    Scythes(RuleData scythes, Catalogue catalogue) {
        super("scythes", "Scythed chariot", catalogue.form(Attempt.class));
        roll = new Rule(scythes.rule().path(), "roll", scythes.rule().origin());
        margin = Modifier.of(scythes.get("margin"));
        modifiers = new HouseModifiers<>(scythes.get("modifiers"), catalogue.form(Attempt.class));
    }

    @Override
    public Told resolve(Attempt attempt, Dice dice, Tally tally) {
        tally.open("attacker");
        tally.add(roll, dice.d6());
        modifiers.addTo(tally, attempt);
        int attack = tally.sum();
        tally.open("defender");
        tally.add(roll, dice.d6());
        int lead = attack - tally.sum();
        tally.open("");
        return lead >= tally.show(margin.rule(), margin.value()) ? BREAKS : THWARTED;
    }
}
