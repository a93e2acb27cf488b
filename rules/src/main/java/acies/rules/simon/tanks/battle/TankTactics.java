package acies.rules.simon.tanks.battle;

import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.table.game.Tactics;
import acies.table.troops.Stand;
import org.jspecify.annotations.Nullable;

record TankTactics(TankBattle battle) implements Tactics {
    @Override
    public Condition condition(Stand piece) {
        return Condition.READY;
    }

    @Override
    public double wear(Stand piece) {
        return battle.sheets.wear(battle.divisions.command(battle.table().own(piece)));
    }

    @Override
    public int pace(Stand piece) {
        return battle.numbers.move;
    }

    @Override
    public int reach(Stand piece) {
        return 0;
    }

    @Override
    public int range(Stand piece) {
        boolean missiles = battle.table().own(piece).spec().type().hasMissiles();
        return missiles ? 2 * battle.table().ground().table().bound() : battle.numbers.range;
    }

    @Override
    public @Nullable Roll<?, ?> clash(Stand attacker, Stand defender) {
        return null;
    }

    @Override
    public double peril(Side side) {
        return Math.min(1, (double) battle.points(side.enemy()) / battle.numbers.points);
    }

    @Override
    public int command(Stand leader) {
        return battle.numbers.command;
    }
}
