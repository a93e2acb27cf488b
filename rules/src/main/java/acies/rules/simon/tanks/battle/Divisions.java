package acies.rules.simon.tanks.battle;

import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.move.March;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How tanks hang together round their command vehicles. */
final class Divisions {
    private final TankBattle battle;
    private final Table<Tank> table;
    private final List<Tank> commandsOfA;
    private final List<Tank> commandsOfB;

    Divisions(TankBattle battle) {
        this.battle = battle;
        this.table = battle.table();
        this.commandsOfA = table.army(Side.A).stream().filter(Tank::isCommand).toList();
        this.commandsOfB = table.army(Side.B).stream().filter(Tank::isCommand).toList();
    }

    Tank command(Tank tank) {
        return tank.command(battle.pieces());
    }

    /** The command vehicle of each of a side's divisions on the table. */
    List<Tank> commands(Side side) {
        return present(side.of(commandsOfA, commandsOfB), tank -> true);
    }

    /** The tanks of its division that are on the table. */
    List<Tank> tanks(Tank tank) {
        return present(tank.division(battle.pieces()), any -> true);
    }

    /** How many those are. */
    int strength(Tank tank) {
        int strength = 0;
        for (Tank mate : tank.division(battle.pieces())) {
            strength += table.has(mate) ? 1 : 0;
        }
        return strength;
    }

    /** The wanted tanks of each division that has some on the table. */
    List<List<Tank>> groups(Side side, Predicate<Tank> wanted) {
        List<List<Tank>> groups = new ArrayList<>();
        for (Tank command : side.of(commandsOfA, commandsOfB)) {
            List<Tank> tanks = present(command.division(battle.pieces()), wanted);
            if (!tanks.isEmpty()) {
                groups.add(tanks);
            }
        }
        return groups;
    }

    private List<Tank> present(List<Tank> tanks, Predicate<Tank> wanted) {
        List<Tank> present = new ArrayList<>(tanks.size());
        for (int i = 0; i < tanks.size(); i++) {
            if (table.has(tanks.get(i)) && wanted.test(tanks.get(i))) {
                present.add(tanks.get(i));
            }
        }
        return present;
    }

    boolean isWipedOut(Side side) {
        return side.of(commandsOfA, commandsOfB).stream().allMatch(table::isGone);
    }

    /** The refusal of a march that would leave a tank too far from its command vehicle, or null. */
    @Nullable
    String straying(March march) {
        Tank checked = null;
        for (Stand mover : march.pieces()) {
            Tank command = command(table.own(mover));
            if (!command.equals(checked) && strays(march, command)) {
                return "Every tank must stay within "
                        + battle.scenario().scale().say(battle.numbers.command) + " of its command vehicle.";
            }
            checked = command;
        }
        return null;
    }

    private boolean strays(March march, Tank command) {

        Box centre = place(march, command);
        int limit = battle.numbers.command + Box.TOUCH;
        for (Tank tank : tanks(command)) {
            Box place = place(march, tank);
            if (place.centre().distanceTo(centre.centre()) > limit && place.distanceTo(centre) > limit) {
                return true;
            }
        }
        return false;
    }

    private Box place(March march, Tank tank) {
        int index = march.pieces().indexOf(tank);
        return index < 0 ? table.box(tank) : march.boxes().get(index);
    }
}
