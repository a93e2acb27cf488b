package acies.bots;

import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.table.game.TableBattle;

/** A player for one side of one battle. It may remember what it likes, but must play on from any decision. */
public interface Bot {
    /** A legal order for the decision that the view waits on. The view holds none of the other side's secrets. */
    Order choose(TableBattle<?> view, Decision decision);

    /** What it is trying to do, if its last choice began a new plan; otherwise empty. */
    default String intent() {
        return "";
    }
}
