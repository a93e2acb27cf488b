package acies.rules.spqr.troops;

import acies.engine.data.RuleData;
import acies.engine.procedure.Modifier;
import acies.table.geometry.Scale;
import acies.table.troops.Figure;
import acies.table.troops.Role;

/** A row of the troop table. Distances are in micrometres. */
public final class TroopType {
    /** The most levels of either kind that a base can carry. */
    public static final int MOST_SHAKEN = 2;

    private static final int FURTHEST = 40;

    public final String name;
    public final Figure figure;
    public final Role role;
    public final int move;
    public final int range;
    public final Modifier rangedAttack;
    public final Modifier rangedDefence;
    public final Modifier closeAttack;
    public final Modifier closeDefence;
    public final int terrainShaken;
    public final boolean formed;
    public final boolean mustPursue;
    public final boolean unwieldy;
    public final boolean expendable;

    public TroopType(RuleData type, Scale scale) {
        name = type.rule().text();
        figure = type.get("figure").choice(Figure.class);
        role = type.get("role").choice(Role.class);
        if (role == Role.LEADER) {
            throw type.get("role").fault("troops cannot be leaders");
        }
        move = scale.of(type.get("move").number(0, FURTHEST));
        range = scale.of(type.get("range").number(0, FURTHEST));
        rangedAttack = Modifier.of(type.get("ranged-attack"));
        rangedDefence = Modifier.of(type.get("ranged-defence"));
        closeAttack = Modifier.of(type.get("close-attack"));
        closeDefence = Modifier.of(type.get("close-defence"));
        terrainShaken = type.get("terrain-shaken").integer(0, MOST_SHAKEN);
        formed = type.get("formed").flag();
        mustPursue = type.get("must-pursue").flag();
        unwieldy = type.get("unwieldy").flag();
        expendable = type.get("expendable").flag();
    }

    public boolean attacks() {
        return role != Role.ARTILLERY;
    }

    public boolean shoots() {
        return range > 0;
    }

    /** Whether shooting is its trade, and not something that it does on the way in. */
    public boolean isMissile() {
        return shoots() && role != Role.LINE && role != Role.HORSE;
    }

    @Override
    public String toString() {
        return name;
    }
}
