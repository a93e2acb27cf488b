package acies.rules.hoplite.battle;

import acies.engine.play.Aim;
import acies.engine.play.Cast;
import acies.engine.play.Choice;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.play.Verb;
import acies.engine.procedure.Told;
import acies.engine.state.Side;
import acies.engine.state.Whole;
import acies.rules.hoplite.procedure.Duel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The generals meet in single combat, the first time that their units fight each other. */
final class Duels extends Chapter {
    private static final Verb FIGHT_ON = new Verb("duel-on", "Fight another round", Aim.ATTACK);
    private static final Verb DECLINE = new Verb("decline-duel", "Break off", Aim.PASS);
    private static final Event.Kind MEETS = new Event.Kind("duel", "{piece} and {other} meet face to face.");
    private static final Event.Kind DECLINES =
            new Event.Kind("declines", "{piece} breaks off the duel. His men will never avenge him.");

    /** The value of the question once one general has agreed. */
    private static final int SECOND = 1;

    final Step phase;

    private final Step ask;

    Duels(HopliteBattle battle) {
        super(battle);
        phase = battle.step("duel", task -> meet(task.side()));
        ask = battle.question("duel-on", task -> another(task.piece(), task.other(), task.value() == SECOND));
    }

    private void meet(Side side) {
        Unit one = battle.generals.of(side);
        Unit other = battle.generals.of(side.enemy());
        if (one == null || other == null || state.is(Slots.DUELLED, Whole.BATTLE)) {
            return;
        }
        Unit own = fightingWith(one);
        Unit enemy = fightingWith(other);
        if (own != null && enemy != null && battle.figures.enemies(own).contains(enemy)) {
            state.set(Slots.DUELLED, Whole.BATTLE, true);
            battle.tell(MEETS, one, other, 0);
            fight(one, other, true);
        }
    }

    private @Nullable Unit fightingWith(Unit general) {
        Unit host = table.host(general);
        return host == null
                        || units.routs(host)
                        || !battle.generals.character(general.side()).fights()
                ? null
                : host;
    }

    private void fight(Unit one, Unit other, boolean first) {
        Told result = battle.resolve(round(one, other, first));
        if (result.equals(Duel.NO_HIT)) {
            ask.push(one, other, 0);
        } else {
            battle.generals.hit(result.equals(Duel.A_HITS) ? other : one);
        }
    }

    private Decision another(Unit general, Unit rival, boolean second) {
        Runnable agree = second ? () -> fight(rival, general, false) : () -> ask.push(rival, general, SECOND);
        return new Choice(
                        general.side(),
                        "Duel",
                        () -> "Neither general has landed a blow. If " + general.name()
                                + " breaks off, his men will never avenge him.")
                .offer(Order.of(FIGHT_ON, general), agree, () -> List.of(round(general, rival, false)))
                .offer(Order.of(DECLINE, general), () -> {
                    state.set(Slots.UNAVENGED, general.side(), true);
                    battle.tell(DECLINES, general);
                });
    }

    private Roll<Duel.Bout, Told> round(Unit one, Unit other, boolean first) {
        return new Roll<>(
                procedures.duel(),
                new Duel.Bout(duellist(one), duellist(other), first),
                one.side(),
                Cast.of("a", one).and("b", other));
    }

    private Duel.Duellist duellist(Unit general) {
        return new Duel.Duellist(battle.generals.character(general.side()), battle.generals.isMounted(general));
    }
}
