package acies.rules.simon.ancients.troops;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.procedure.Modifier;
import acies.rules.simon.common.Limits;
import acies.table.geometry.Scale;
import acies.table.troops.Figure;
import acies.table.troops.Role;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A kind of unit. Those with a weapon are light troops; the rest are formed, and make the line. */
public final class TroopType {
    public static final int MOST_STANDS = 20;

    private final String text;
    private final Modifier level;
    private final @Nullable Weapon weapon;
    private final boolean mounted;
    private final boolean heavy;
    private final Figure figure;
    private final int depth;
    private final Limits stands;

    private TroopType(RuleData type, Map<String, Optional<Weapon>> weapons, Limits stands) {
        RuleData level = type.get("level");
        this.text = type.rule().text();
        this.level = new Modifier(
                new Rule(level.rule().path(), text + ": level", level.rule().origin()), level.integer(0, 20));
        this.weapon = type.get("weapon").value().choice(weapons).orElse(null);
        this.mounted = type.get("mounted").flag();
        this.heavy = type.get("heavy").flag();
        this.figure = type.get("figure").choice(Figure.class);
        this.depth = Scale.base(type.get("depth"));
        this.stands = stands;
    }

    public static Map<String, TroopType> readAll(RuleData data, Scale scale) {
        Map<String, Optional<Weapon>> weapons = new LinkedHashMap<>();
        weapons.put("none", Optional.empty());
        weapons.putAll(data.get("weapons").each(weapon -> Optional.of(new Weapon(weapon, scale))));
        Limits stands = Limits.read(data.get("units").get("stands"), 1, MOST_STANDS);
        return data.get("troops").each(type -> new TroopType(type, weapons, stands));
    }

    public String text() {
        return text;
    }

    /** Its level in melee. */
    public Modifier level() {
        return level;
    }

    public boolean isLight() {
        return weapon != null;
    }

    /** Of light troops. */
    public Weapon weapon() {
        return Objects.requireNonNull(weapon);
    }

    public boolean isMounted() {
        return mounted;
    }

    /** Heavy troops are harder to hit with missiles. */
    public boolean isHeavy() {
        return heavy;
    }

    public Figure figure() {
        return figure;
    }

    /** Of one stand. */
    public int depth() {
        return depth;
    }

    public Role role() {
        if (mounted) {
            return isLight() ? Role.LIGHT_HORSE : Role.HORSE;
        }
        return isLight() ? Role.LIGHT : Role.LINE;
    }

    Limits stands() {
        return stands;
    }
}
