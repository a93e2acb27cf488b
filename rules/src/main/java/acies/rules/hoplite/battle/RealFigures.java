package acies.rules.hoplite.battle;

import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.rules.hoplite.procedure.Effect;
import acies.table.umpire.Blanks;
import acies.table.umpire.Desk;
import acies.table.umpire.Fights;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Figures on the players' own table: they are told what to move, and asked what they see. */
final class RealFigures extends Chapter implements Figures {
    private final Desk desk;
    private final Fights<Unit> fights;

    RealFigures(HopliteUmpire umpire) {
        super(umpire.play);
        this.desk = umpire.desk();
        this.fights = umpire.fights();
    }

    /** One entry can span two sides' turns, and ask the same of a unit in both. */
    private String prefix(Unit unit) {
        return unit.id() + " " + units.clock() + ":";
    }

    private Blanks about(Unit unit) {
        return desk.about(unit, prefix(unit));
    }

    @Override
    public List<Unit> enemies(Unit unit) {
        return fights.foes(unit);
    }

    @Override
    public @Nullable Unit mainEnemy(Unit unit) {
        return fights.main(unit);
    }

    @Override
    public boolean isEngaged(Unit unit) {
        return fights.isEngaged(unit);
    }

    @Override
    public int toward(Unit unit, Unit enemy) {
        return table.facing(unit);
    }

    @Override
    public @Nullable Unit nearest(Unit from, Side side, Predicate<Unit> wanted) {
        String question = "Which of these is nearest to "
                + (table.has(from) ? desk.name(from) : "where " + from.name() + " fell") + "?";
        return desk.which(
                "nearest " + from.id(),
                table.has(from) ? "The nearest unit" : "The news spreads",
                question,
                table.troops(side, wanted));
    }

    @Override
    public Sight sight(Unit unit, boolean advanced) {
        Blanks blanks = about(unit);
        Unit general = battle.generals.of(unit.side());
        boolean near = general != null
                && (unit.equals(table.host(general))
                        || blanks.tick("general-near", "General within " + say(measures.nearGeneral)));
        boolean advancing = !units.routs(unit) && blanks.tick("advancing", "Advancing", advanced);
        boolean flanked = isEngaged(unit) && blanks.tick("flanked", "Also attacked in flank or rear");
        return new Sight(
                enemiesNear(unit, Status.RETIRING), enemiesNear(unit, Status.ROUTING), advancing, near, flanked);
    }

    private int enemiesNear(Unit unit, Status status) {
        int all = table.troops(unit.side().enemy(), enemy -> units.status(enemy) == status)
                .size();
        return about(unit)
                .count(
                        "enemies-" + Words.id(status),
                        "Enemy units " + Words.id(status) + " within " + say(measures.nearEnemies),
                        0,
                        all,
                        0);
    }

    @Override
    public void fallBack(Unit unit, int bearing, int distance) {
        giveGround(unit, "fall back " + say(distance), distance);
    }

    @Override
    public void retire(Unit unit, int distance) {
        giveGround(unit, "retire " + say(distance), distance);
    }

    private void giveGround(Unit unit, String instruction, int distance) {
        desk.instruct(unit, instruction);
        state.set(Slots.ADVANCED_AT, unit, 0);
        state.add(Slots.MOVED, unit, distance);
        fights.part(unit);
        if (about(unit).tick("leaves", "Goes off the table")) {
            battle.flight.leave(unit);
        }
    }

    @Override
    public boolean isSheltered(Unit unit) {
        return table.leaderWith(unit) != null
                || desk.whether(
                        "shelter " + unit.id(),
                        "Retiring",
                        "Are " + desk.name(unit) + " touching the general, or within " + say(measures.shelter)
                                + " of a close-order friend that is not giving ground?");
    }

    @Override
    public boolean isStopped(Unit router) {
        return table.leaderWith(router) != null
                || desk.whether(
                        "stopped " + router.id(),
                        "Routing",
                        "Are " + desk.name(router) + " touching the general, or within " + say(measures.rally) + " of "
                                + measures.friendsToRally + " friends that are not routing?");
    }

    @Override
    public List<Unit> witnesses(Unit router) {
        List<Unit> friends = table.troops(router.side(), friend -> !units.routs(friend));
        List<Unit> seeing = desk.any(
                prefix(router) + "witnesses", "Friends within " + say(measures.nearRout) + " who see it", friends);
        if (!friends.isEmpty()) {
            desk.confirm("rout " + router.id(), "The rout of " + router.name());
        }
        return seeing;
    }

    @Override
    public void run(Unit router) {
        int distance = units.type(router).charge();
        giveGround(router, "run " + say(distance) + " away from the enemy", distance);
        if (table.has(router) && about(router).tick("cut-off", "Has nowhere to run")) {
            battle.flight.cutOff(router);
        }
        if (!units.isOpen(router)) {
            List<Unit> formed = table.troops(router.side(), friend -> !units.isOpen(friend) && !units.routs(friend));
            desk.any(prefix(router) + "bursts", "Formed friends that " + router.name() + " run through", formed)
                    .forEach(battle.losses::disorganise);
        }
    }

    @Override
    public void advance(Unit unit, Effect effect) {
        int distance = switch (effect.stride()) {
            case SET -> measures.scale.of(effect.advance());
            case MOVE -> units.type(unit).move();
            case CHARGE -> units.type(unit).charge();
        };
        if (distance > 0) {
            desk.instruct(unit, "advance " + say(distance));
            units.stamp(Slots.ADVANCED_AT, unit);
        }
    }

    @Override
    public void evade(Unit unit, Unit charger) {
        desk.instruct(unit, "evade " + say(units.type(unit).move()) + " straight away from " + charger.name());
        state.add(Slots.MOVED, unit, units.type(unit).move());
    }

    @Override
    public boolean rush(Unit unit, Unit target) {
        if (!table.has(target)) {
            return false;
        }
        boolean gone = units.status(target).givesGround()
                || units.since(Slots.EVADED_AT, target) == 0
                || units.since(Slots.RETIRED_AT, target) == 0;
        desk.instruct(
                unit,
                gone
                        ? "go up to " + say(units.type(unit).charge()) + " after " + target.name()
                        : "charge into " + target.name());
        goForward(unit);
        boolean reaches = !gone || about(unit).tick("catches", "Catches " + target.name());
        if (reaches) {
            fights.engage(unit, target);
        }
        return reaches;
    }

    private void goForward(Unit unit) {
        battle.marches.finish(unit);
        units.stamp(Slots.ADVANCED_AT, unit);
        units.stamp(Slots.BUSY_AT, unit);
    }

    @Override
    public boolean pressOn(Unit unit) {
        List<Unit> target = desk.any(
                prefix(unit) + "charges",
                "The nearest enemy that they can charge ("
                        + say(units.type(unit).charge()) + "), if any",
                table.troops(unit.side().enemy()),
                1);
        desk.confirm("eager " + unit.id(), unit.name() + " must advance");
        if (target.isEmpty()) {
            desk.instruct(unit, "advance " + say(units.type(unit).move()) + " on the nearest enemy");
            goForward(unit);
        } else {
            battle.charges.declare(unit, target.get(0));
            battle.charges.alarm(target.get(0));
        }
        return target.isEmpty();
    }

    @Override
    public void withdraw(Unit general, Predicate<Unit> fit) {
        String pace = say(battle.generals.pace(general));
        List<Unit> refuge = desk.any(
                prefix(general) + "refuge",
                "The nearest unit within " + pace + " of " + general.name() + ", if any",
                table.troops(general.side(), fit),
                1);
        if (refuge.isEmpty()) {
            table.place(general, table.box(general));
            desk.instruct(
                    general, "withdraw to the nearest unit within " + pace + ", or else that far toward his own edge");
        } else {
            battle.generals.join(general, refuge.get(0));
        }
    }

    @Override
    public String say(int distance) {
        return desk.say(distance);
    }
}
