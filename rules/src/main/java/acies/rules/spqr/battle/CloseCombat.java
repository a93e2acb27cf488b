package acies.rules.spqr.battle;

import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.play.Step;
import acies.engine.state.Side;
import acies.rules.spqr.procedure.Melee;
import acies.table.geometry.Box;
import java.util.ArrayList;
import java.util.List;

/** A side's close combat phase. Every fight is surveyed before any is rolled. */
final class CloseCombat extends Chapter {
    /** The main attacker comes first. */
    record Bout(Base defender, List<Base> attackers) {}

    private static final Event.Kind SPENT = new Event.Kind("spent", "{piece} are spent, and are taken off.");

    final Step phase;

    CloseCombat(SpqrBattle battle) {
        super(battle);
        phase = battle.step("close-combat", task -> fight(task.side()));
    }

    /** Whether two bases face one way and share some of a side edge. */
    static boolean isBeside(Box one, Box other) {
        return one.isFlushWith(other) && one.edgeToward(other).isFlank();
    }

    private void fight(Side side) {
        List<Bout> bouts = bouts(side);
        List<Base> busy = new ArrayList<>();
        bouts.forEach(bout -> busy.addAll(bout.attackers()));
        List<Roll<Melee.Situation, Melee.Result>> rolls = new ArrayList<>(bouts.size());
        for (Bout bout : bouts) {
            rolls.add(battle.survey.melee(bout.attackers().get(0), bout.defender(), supports(bout, busy)));
        }
        status.set(Slots.CHARGING, table.army(side), false);
        for (int i = 0; i < bouts.size(); i++) {
            apply(bouts.get(i), battle.resolve(rolls.get(i)));
        }
        bouts.forEach(this::expend);
        if (!bouts.isEmpty()) {
            battle.aftermath.begin(side);
        }
    }

    /** One for each defender. Of several attackers, one against its front is the main one. */
    private List<Bout> bouts(Side side) {
        List<Bout> bouts = new ArrayList<>();
        for (Base base : table.army(side)) {
            Base defender = status.isStanding(base) && base.type().attacks() ? status.facing(base) : null;
            if (defender != null) {
                List<Base> attackers = attackersOf(defender, bouts);
                attackers.add(
                        !attackers.isEmpty() && base.equals(status.facing(defender)) ? 0 : attackers.size(), base);
            }
        }
        return bouts;
    }

    private static List<Base> attackersOf(Base defender, List<Bout> bouts) {
        for (Bout bout : bouts) {
            if (bout.defender().equals(defender)) {
                return bout.attackers();
            }
        }
        List<Base> attackers = new ArrayList<>(1);
        bouts.add(new Bout(defender, attackers));
        return attackers;
    }

    /** The other attackers, and then free neighbours of the main one. Each base supports once. */
    private List<Base> supports(Bout bout, List<Base> busy) {
        Base main = bout.attackers().get(0);
        List<Base> supports = new ArrayList<>(
                bout.attackers().subList(1, Math.min(bout.attackers().size(), 1 + Melee.MOST_SUPPORTS)));
        for (Base friend : table.within(main, 0, main.side())) {
            if (supports.size() < Melee.MOST_SUPPORTS
                    && !busy.contains(friend)
                    && friend.type().attacks()
                    && !status.isRouting(friend)
                    && isBeside(table.box(main), table.box(friend))
                    && !status.isEngaged(friend)) {
                supports.add(friend);
                busy.add(friend);
            }
        }
        return supports;
    }

    void apply(Bout bout, Melee.Result result) {
        Base main = bout.attackers().get(0);
        Base defender = bout.defender();
        for (Base attacker : bout.attackers()) {
            state.set(Slots.FOE, attacker, defender);
            state.set(Slots.FOLLOWING_UP, attacker, false);
        }
        state.set(Slots.FOE, defender, main);
        state.set(Slots.FOLLOWING_UP, defender, false);
        Side loser = result.loser();
        if (loser != null) {
            Base winner = loser.of(defender, main);
            state.set(Slots.BEATEN, winner, loser.of(main, defender));
            battle.losses.suffer(loser.of(main, defender), result.harm(), winner);
        }
    }

    void expend(Bout bout) {
        expend(bout.defender());
        bout.attackers().forEach(this::expend);
    }

    private void expend(Base base) {
        if (base.type().expendable && table.has(base)) {
            battle.routs.remove(base, SPENT, null);
        }
    }
}
