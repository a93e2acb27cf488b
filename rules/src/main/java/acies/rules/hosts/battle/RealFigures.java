package acies.rules.hosts.battle;

import acies.table.umpire.Desk;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Figures on the players' own table: they are told what to move, and asked what they see. */
record RealFigures(HostsBattle battle, Desk desk) implements Figures {
    @Override
    public Chariots.@Nullable Impact bolt(Company chariot, boolean atOwnSide) {
        desk.instruct(
                chariot,
                "bolt " + desk.say(chariot.type().move())
                        + (atOwnSide ? " at the nearest of its own side" : " straight ahead"));
        List<Company> all = battle.pieces().stream()
                .filter(other -> !other.isLeader()
                        && battle.table().has(other)
                        && !other.type().isScythed())
                .toList();
        List<Company> struck = desk.any(chariot.id() + ":strikes", "The company that it runs into, if any", all, 1);
        desk.confirm("bolt " + chariot.id(), chariot.name() + " bolts");
        return struck.isEmpty()
                ? null
                : new Chariots.Impact(chariot, struck, Chariots.attempt(battle.field(), chariot, struck.get(0)));
    }

    @Override
    public void open(List<Company> touched) {
        desk.instruct(
                touched,
                "drop back until parted from all friends, as must any that the chariot touches at a corner, and any behind");
    }

    @Override
    public List<Company> neighbours(Volleys.Volley volley) {
        Company target = volley.target();
        List<Company> like =
                battle.table().troops(target.side(), other -> other.troops().equals(target.troops()));
        List<Company> next = desk.any("neighbours", "Like companies that touched it and could be shot at", like);
        if (!like.isEmpty()) {
            desk.confirm("neighbours", "There are hits to spare");
        }
        return next;
    }
}
