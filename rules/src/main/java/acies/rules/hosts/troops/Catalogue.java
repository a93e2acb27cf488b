package acies.rules.hosts.troops;

import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.engine.form.Form;
import acies.engine.form.Terms;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Tally;
import acies.table.geometry.Scale;
import java.util.Arrays;

/** The troop types, and what grades and special rules make of them. */
public final class Catalogue {
    public static final int MOST_HITS = 20;

    private final Switches switches;
    private final Terms terms;
    private final int[] staminas;
    private final int leastStamina;
    private final HouseModifiers<Profile> staminaModifiers;

    public Catalogue(RuleData data, Scale scale) {
        Switches read = Switches.read(data.get("switches"));
        switches = read;
        terms = Terms.NONE.choice(TroopType.class, data.get("troops").each(type -> new TroopType(type, scale, read)));
        RuleData stamina = data.get("stamina");
        staminas = Arrays.stream(Grade.values())
                .mapToInt(grade -> stamina.get(Words.id(grade)).integer(1, MOST_HITS))
                .toArray();
        leastStamina = stamina.get("least").integer(1, MOST_HITS);
        staminaModifiers = new HouseModifiers<>(stamina.get("modifiers"), Form.of(Profile.class, terms));
    }

    public Switches switches() {
        return switches;
    }

    public <R extends Record> Form<R> form(Class<R> record) {
        return Form.of(record, terms);
    }

    public Profile profile(Troops troops) {
        TroopType type = troops.type();
        return new Profile(
                type,
                type.arm(),
                type.isHeavy(),
                type.isLight(),
                type.missiles().piercing(),
                troops.grade(),
                switches.barbarian() && troops.special().isBarbarian(),
                switches.cataphract() && troops.special().isCataphract());
    }

    public boolean isInLines(Troops troops) {
        return switches.legion() && troops.special() == Special.LEGION;
    }

    /** The hits that destroy one company. */
    public int stamina(Profile company) {
        Tally tally = Tally.silent();
        staminaModifiers.addTo(tally, company);
        return Math.max(
                leastStamina, Math.min(MOST_HITS, staminas[company.grade().ordinal()] + tally.sum()));
    }
}
