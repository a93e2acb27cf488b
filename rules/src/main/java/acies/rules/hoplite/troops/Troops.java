package acies.rules.hoplite.troops;

import acies.engine.data.RuleData;
import acies.engine.data.Words;
import acies.engine.form.Form;
import acies.engine.form.Terms;
import acies.table.geometry.Scale;
import acies.table.troops.Figure;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The troop types and weapons of the rule data. */
public final class Troops {
    private final Map<String, TroopType> types;
    private final Map<TroopType, TroopType> otherOrders = new HashMap<>();
    private final Terms terms;

    public Troops(RuleData data, Scale scale) {
        RuleData troops = data.get("troops");
        this.types = troops.each(type -> new TroopType(type, scale, data.get("bases")));
        types.forEach((id, type) -> readOtherOrder(type, troops.get(id).get("other-order")));
        Map<String, Weapon> weapons = new LinkedHashMap<>(data.get("weapons")
                .each(weapon -> new Weapon(
                        weapon.rule().text(),
                        scale.of(weapon.get("range")),
                        weapon.get("figure").choice(Figure.class))));
        weapons.put("none", Weapon.NONE);
        this.terms = Terms.NONE
                .choice(TroopType.class, types)
                .choice(Weapon.class, weapons)
                .parsed(ClassCode.class, ClassCode::parse);
    }

    private void readOtherOrder(TroopType type, RuleData named) {
        if (!Words.id(named.value().text()).equals("none")) {
            TroopType other = named.value().choice(types);
            if (other.isMounted() != type.isMounted()) {
                throw named.fault("foot and horse cannot change into each other");
            }
            otherOrders.put(type, other);
        }
    }

    public <R extends Record> Form<R> form(Class<R> type) {
        return Form.of(type, terms);
    }

    /** What the type becomes by ranking up or opening out; itself if it can do neither. */
    public TroopType otherOrder(TroopType type) {
        return otherOrders.getOrDefault(type, type);
    }

    /** The slowest foot: the pace of a general who has lost his horse. */
    public int walk() {
        return types.values().stream()
                .filter(type -> !type.isMounted())
                .mapToInt(TroopType::move)
                .min()
                .orElse(0);
    }
}
