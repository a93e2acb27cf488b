package acies.rules.hosts.procedure;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.procedure.Bans;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Titled;
import acies.engine.procedure.Told;
import acies.rules.hosts.troops.Catalogue;
import acies.rules.hosts.troops.Profile;
import acies.rules.hosts.troops.Troops;
import org.jspecify.annotations.Nullable;

/** A company out of contact tries to shed a hit. */
public final class Rally extends Titled<Rally.Rest, Told> {
    public static final Told RALLIES = new Told("rallies", "a hit is removed from {company}", 1);
    public static final Told FAILS = new Told("fails", "the hit stays on {company}", 0);

    public record Rest(
            @Key(inline = true) Troops troops,
            @Key(about = "a general is with it") boolean general) {}

    /** What a modifier or a ban may ask. */
    record Effort(@Key(inline = true) Profile own, boolean general) {}

    private final Catalogue catalogue;
    private final Rule roll;
    private final Modifier removesOn;
    private final HouseModifiers<Effort> modifiers;
    private final Bans<Effort> bans;

    Rally(RuleData rally, Catalogue catalogue) {
        super("rally", "Rally", catalogue.form(Rest.class));
        this.catalogue = catalogue;
        Form<Effort> efforts = catalogue.form(Effort.class);
        roll = rally.rule();
        removesOn = Modifier.of(rally.get("removes-on"));
        modifiers = new HouseModifiers<>(rally.get("modifiers"), efforts);
        bans = new Bans<>(rally.get("bans"), efforts);
    }

    /** Why the company may not try, or null. */
    public @Nullable String ban(Rest rest) {
        return bans.against(() -> effort(rest));
    }

    private Effort effort(Rest rest) {
        return new Effort(catalogue.profile(rest.troops()), rest.general());
    }

    @Override
    public Told resolve(Rest rest, Dice dice, Tally tally) {
        Effort effort = effort(rest);
        tally.open("company");
        Rule ban = bans.find(effort);
        if (ban != null) {
            tally.show(ban, 0);
            return FAILS;
        }
        tally.add(roll, dice.d6());
        modifiers.addTo(tally, effort);
        return tally.sum() >= tally.show(removesOn.rule(), removesOn.value()) ? RALLIES : FAILS;
    }
}
