package acies.rules.spqr.battle;

import acies.engine.play.Aim;
import acies.engine.play.Choice;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Step;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.table.move.March;
import acies.table.move.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** After close combat, winners follow up and pursue: some because they must, and the rest as their player says. */
final class Aftermath extends Chapter {
    private static final Verb FOLLOW_ALL = new Verb("follow-up-all", "Follow up with all", Aim.FOLLOW_UP);
    private static final Verb FOLLOW = new Verb("follow-up", "Follow up with {piece}", Aim.FOLLOW_UP);
    private static final Verb PURSUE = new Verb("pursue", "Pursue with {piece}", Aim.PURSUE);
    private static final Verb STAY = new Verb("stay", "Stay put", Aim.PASS);
    private static final Event.Kind FOLLOWS = new Event.Kind("follows-up", "{piece} follow up.");

    private final Step ask;

    Aftermath(SpqrBattle battle) {
        super(battle);
        ask = battle.question("follow-up", task -> ask(task.side()));
    }

    void begin(Side active) {
        for (Side side : List.of(active.enemy(), active)) {
            for (Base base : table.army(side)) {
                Base beaten = status.piece(Slots.BEATEN, base);
                if (beaten != null && base.type().mustPursue && mayGo(base) && status.isRouting(beaten)) {
                    goAfter(base);
                }
            }
            ask.push(side);
        }
        tidy();
    }

    /** Forgets the winners that can no longer go after anyone. */
    private void tidy() {
        for (Base base : battle.pieces()) {
            if (state.get(Slots.BEATEN, base) != null && !mayGo(base)) {
                state.set(Slots.BEATEN, base, null);
            }
        }
    }

    private boolean mayGo(Base base) {
        Base beaten = status.piece(Slots.BEATEN, base);
        if (beaten == null || !status.isStanding(base) || !base.type().attacks() || !table.has(beaten)) {
            return false;
        }
        if (status.isRouting(beaten)) {
            return battle.routs.canPursue(base, beaten);
        }
        return battle.charges.first(table.box(base), List.of(beaten), measures.followUp) != null
                && !status.isEngaged(base);
    }

    private @Nullable Decision ask(Side side) {
        List<Base> winners = table.troops(side, base -> state.get(Slots.BEATEN, base) != null);
        if (winners.isEmpty()) {
            return null;
        }
        Choice choice = new Choice(
                side,
                "Follow up",
                () ->
                        "A winner that follows up stays in contact and fights the next round at an advantage. A pursuer is out of hand until it is rallied.");
        List<Base> followers = new ArrayList<>(winners);
        followers.removeIf(base -> status.isRouting(beaten(base)));
        if (followers.size() > 1) {
            choice.offer(Order.of(FOLLOW_ALL, followers), () -> go(followers));
        }
        for (Base base : winners) {
            choice.offer(Order.of(followers.contains(base) ? FOLLOW : PURSUE, base), () -> go(List.of(base)));
        }
        return choice.offer(Order.of(STAY), () -> winners.forEach(base -> state.set(Slots.BEATEN, base, null)));
    }

    private Base beaten(Base base) {
        return Objects.requireNonNull(status.piece(Slots.BEATEN, base));
    }

    private void go(List<Base> winners) {
        winners.forEach(this::goAfter);
        tidy();
        ask.push(winners.get(0).side());
    }

    private void goAfter(Base base) {
        Base beaten = beaten(base);
        state.set(Slots.BEATEN, base, null);
        if (status.isRouting(beaten)) {
            battle.routs.pursue(base, beaten);
            return;
        }
        March march = new March(table, List.of(base));
        march.go(Leg.ahead(measures.followUp), Passage.SOLID);
        battle.footing.commit(march);
        state.set(Slots.FOLLOWING_UP, base, status.fronts(base, beaten));
        battle.tell(FOLLOWS, base);
    }
}
