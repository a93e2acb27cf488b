package acies.rules.simon.tanks.battle;

import acies.rules.simon.tanks.troops.DivisionSpec;
import acies.table.troops.Badge;
import acies.table.troops.Stand;
import java.util.List;

/** One vehicle. The tanks of a division are a run of the battle's pieces. */
final class Tank extends Stand {
    private final DivisionSpec spec;
    private final int first;
    private final int command;

    /** Its own place in the division and that of the command vehicle count from 0. */
    Tank(Badge badge, DivisionSpec spec, int number, int commandNumber) {
        super(badge);
        this.spec = spec;
        this.first = badge.index() - number;
        this.command = first + commandNumber;
    }

    DivisionSpec spec() {
        return spec;
    }

    boolean isCommand() {
        return index() == command;
    }

    /** Its command vehicle, which holds the division's sheet and is the last to be lost. */
    Tank command(List<Tank> pieces) {
        return pieces.get(command);
    }

    /** Its whole division, on the table or not. */
    List<Tank> division(List<Tank> pieces) {
        return pieces.subList(first, first + spec.bases());
    }
}
