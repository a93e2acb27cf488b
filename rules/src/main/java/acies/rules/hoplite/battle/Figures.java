package acies.rules.hoplite.battle;

import acies.engine.state.Side;
import acies.rules.hoplite.procedure.Effect;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the rules ask of the figures and do to them. On the screen that is geometry; an umpire asks the players. */
interface Figures {
    /** What a unit that tests can see round it. It is flanked if it is also engaged to the front. */
    record Sight(int retiring, int routing, boolean advancing, boolean generalNear, boolean flanked) {}

    /** The enemy units that it is in combat with. */
    List<Unit> enemies(Unit unit);

    @Nullable
    Unit mainEnemy(Unit unit);

    boolean isEngaged(Unit unit);

    /** The bearing from the unit to an enemy that it is in combat with. */
    int toward(Unit unit, Unit enemy);

    /** The nearest wanted unit of a side, or null. */
    @Nullable
    Unit nearest(Unit from, Side side, Predicate<Unit> wanted);

    /** It has {@code advanced} if the battle knows that it has. */
    Sight sight(Unit unit, boolean advanced);

    /** Without turning. */
    void fallBack(Unit unit, int bearing, int distance);

    void retire(Unit unit, int distance);

    /** Whether troops that retire have reached their general or a close-order friend. */
    boolean isSheltered(Unit unit);

    /** Whether routers have reached their general or enough friends. */
    boolean isStopped(Unit router);

    /** The friends near enough to be shaken by a rout, who can see it. */
    List<Unit> witnesses(Unit router);

    void run(Unit router);

    /** A winner goes forward. */
    void advance(Unit unit, Effect effect);

    void evade(Unit unit, Unit charger);

    /** A charge move at the target. False if it falls short. */
    boolean rush(Unit unit, Unit target);

    /** Troops who must advance declare a charge if they can. True if they have closed in instead. */
    boolean pressOn(Unit unit);

    /** To the nearest fit unit that he can reach, or else a move toward his own edge. */
    void withdraw(Unit general, Predicate<Unit> fit);

    /** A distance in words. */
    String say(int distance);
}
