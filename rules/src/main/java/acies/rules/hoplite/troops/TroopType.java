package acies.rules.hoplite.troops;

import acies.engine.data.BadInput;
import acies.engine.data.RuleData;
import acies.table.geometry.Scale;
import acies.table.troops.Figure;

/** An entry of the {@code troops} section. Distances are in micrometres. */
public final class TroopType {
    private final String text;
    private final Spacing spacing;
    private final boolean mounted;
    private final int move;
    private final int charge;
    private final int base;
    private final Figure figure;

    TroopType(RuleData type, Scale scale, RuleData bases) {
        this.text = type.rule().text();
        this.spacing = type.get("order").choice(Spacing.class);
        this.mounted = type.get("mounted").flag();
        this.move = scale.of(type.get("move").number(1, 100));
        this.charge = move + scale.of(type.get("charge-bonus").number(0, 100));
        this.base = Scale.base(bases.get(mounted ? "horse" : "foot"));
        this.figure = type.get("figure").choice(Figure.class);
    }

    public String text() {
        return text;
    }

    public boolean isOpen() {
        return spacing == Spacing.OPEN;
    }

    public boolean isClose() {
        return spacing == Spacing.CLOSE;
    }

    public boolean isMounted() {
        return mounted;
    }

    public int move() {
        return move;
    }

    /** The move with its charge bonus. */
    public int charge() {
        return charge;
    }

    /** The side of one square base. */
    public int base() {
        return base;
    }

    Figure figure() {
        return figure;
    }

    public int bestAbility() {
        return mounted ? ClassCode.BEST_MOUNTED : ClassCode.BEST_ON_FOOT;
    }

    /** Its column in the factor tables, as a target. */
    public int column(boolean armoured) {
        return (mounted ? 2 : 0) + (armoured ? 0 : 1);
    }

    /** Refuses a class that these troops cannot have. */
    public void check(ClassCode code) {
        if (code.fighting() > bestAbility()) {
            throw new BadInput("class " + code + ": the fighting ability of cavalry must be from 1 to " + bestAbility()
                    + ", not " + code.fighting());
        }
    }

    public void checkHorseArmour(boolean horseArmour) {
        if (horseArmour && !mounted) {
            throw new BadInput("only cavalry can have horse-armour");
        }
    }
}
