package acies.rules.hosts.troops;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.procedure.Modifier;
import acies.table.geometry.Scale;
import acies.table.troops.Figure;
import acies.table.troops.Role;
import java.util.Locale;

/** A row of the troop table. Compared by identity. */
public final class TroopType {
    /** The most dice that one company may roll. */
    public static final int MOST_DICE = 12;

    /** How a type shoots. */
    public record Missiles(int range, Modifier standing, Modifier moving, Modifier aim, boolean piercing) {}

    private final String id;
    private final String text;
    private final Figure figure;
    private final Arm arm;
    private final int move;
    private final Modifier dice;
    private final boolean heavy;
    private final boolean light;
    private final Missiles missiles;
    private final boolean mayBeCataphract;
    private final boolean scythed;

    TroopType(RuleData data, Scale scale, Switches switches) {
        id = data.id();
        text = data.rule().text();
        figure = data.get("figure").choice(Figure.class);
        arm = data.get("arm").choice(Arm.class);
        move = scale.of(data.get("move"));
        dice = dice(data.get("dice"), "melee dice of " + text.toLowerCase(Locale.ROOT));
        heavy = data.get("heavy").flag();
        light = data.get("light").flag();
        missiles = new Missiles(
                scale.of(data.get("range")),
                dice(data.get("shots"), "dice for each company"),
                dice(data.get("moving-shots"), "dice for each company, after moving"),
                Modifier.of(data.get("aim")),
                data.get("piercing").flag());
        mayBeCataphract = data.get("may-be-cataphract").flag();
        scythed = data.get("scythes").flag() && switches.scythes();
    }

    private static Modifier dice(RuleData count, String words) {
        Rule rule = count.rule();
        return new Modifier(new Rule(rule.path(), words, rule.origin()), count.integer(0, MOST_DICE));
    }

    public String id() {
        return id;
    }

    public String text() {
        return text;
    }

    public Figure figure() {
        return figure;
    }

    public Arm arm() {
        return arm;
    }

    public int move() {
        return move;
    }

    public Modifier dice() {
        return dice;
    }

    public boolean isHeavy() {
        return heavy;
    }

    public boolean isLight() {
        return light;
    }

    public boolean isCloseOrderFoot() {
        return !light && arm == Arm.FOOT;
    }

    public Missiles missiles() {
        return missiles;
    }

    public boolean shoots() {
        return missiles.range() > 0;
    }

    public boolean mayBeCataphract() {
        return mayBeCataphract;
    }

    /** False when the rule is switched off, and they fight as their dice say. */
    public boolean isScythed() {
        return scythed;
    }

    public Role role() {
        return switch (arm) {
            case ENGINE -> Role.ARTILLERY;
            case MOUNTED -> light ? Role.LIGHT_HORSE : Role.HORSE;
            case FOOT -> light ? Role.LIGHT : shoots() ? Role.MISSILE : Role.LINE;
        };
    }

    @Override
    public String toString() {
        return id;
    }
}
