package acies.rules.simon.ancients.battle;

import acies.table.ground.TerrainKind;
import acies.table.move.Passage;
import acies.table.move.Retreat;
import acies.table.move.Stop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Figures that the program measures and moves itself. */
record ScreenFigures(AncientBattle battle) implements Figures {
    @Override
    public boolean isEngaged(Unit unit) {
        return battle.contacts.isEngaged(unit);
    }

    @Override
    public boolean isInCover(Unit unit) {
        return battle.table().isIn(unit, TerrainKind::cover);
    }

    @Override
    public boolean bears(Unit unit, Unit target) {
        return new Posts(battle, unit, target).refuse(battle.table().box(unit)) == null;
    }

    @Override
    public void putBehindLine(Unit unit) {
        battle.skirmish.putBehindLine(unit);
    }

    /** It goes through friends. Enemies and impassable ground stop it. */
    @Override
    public boolean fallBack(Unit unit, int bearing, int distance) {
        Stop stop = Retreat.run(
                battle.table(), List.of(unit), bearing, distance, Passage.FRIENDS.keeping(battle.numbers.standOff));
        if (stop.cause() != Stop.Cause.EDGE) {
            battle.tell(Events.FELL_BACK, unit, null, (int) stop.distance());
        }
        return stop.cause() != Stop.Cause.EDGE;
    }

    @Override
    public @Nullable Unit refuge(Unit leader) {
        return battle.table().nearest(leader, leader.side(), Unit::isFormed);
    }

    @Override
    public int distance(Unit unit, List<Unit> leaders) {
        int least = Integer.MAX_VALUE;
        for (Unit leader : leaders) {
            least = Math.min(least, battle.table().distance(unit, leader));
        }
        return least;
    }
}
