package acies.rules.simon.ancients.battle;

import acies.table.umpire.Desk;
import acies.table.umpire.Fights;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Figures on the players' own table: they are told what to move, and asked what they see. */
record RealFigures(AncientBattle battle, Desk desk, Fights<Unit> fights) implements Figures {
    @Override
    public boolean isEngaged(Unit unit) {
        return fights.isEngaged(unit);
    }

    @Override
    public boolean isInCover(Unit unit) {
        return desk.about(unit).tick("cover", "In cover");
    }

    @Override
    public boolean bears(Unit unit, Unit target) {
        return desk.whether(
                "bears " + unit.id(),
                "Left out",
                "Do " + desk.name(unit) + " still stand in front of " + target.name() + ", within "
                        + desk.say(unit.type().weapon().range()) + "?");
    }

    @Override
    public void putBehindLine(Unit unit) {
        desk.instruct(unit, "go behind their own line");
    }

    @Override
    public boolean fallBack(Unit unit, int bearing, int distance) {
        desk.instruct(unit, "fall back " + desk.say(distance));
        fights.part(unit);
        return !desk.about(unit).tick("leaves", "Goes off the table");
    }

    @Override
    public @Nullable Unit refuge(Unit leader) {
        return desk.which(
                "refuge " + leader.id(),
                "The commander escapes",
                "Which formed unit is nearest to " + leader.name() + "?",
                battle.table().troops(leader.side(), Unit::isFormed));
    }

    @Override
    public int distance(Unit unit, List<Unit> leaders) {
        return leaders.stream().anyMatch(leader -> unit.equals(battle.table().host(leader)))
                ? 0
                : desk.about(unit)
                        .distance(
                                "distance",
                                "Distance to "
                                        + (leaders.size() == 1 ? leaders.get(0).name() : "the nearest commander"));
    }
}
