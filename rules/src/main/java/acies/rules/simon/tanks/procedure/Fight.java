package acies.rules.simon.tanks.procedure;

import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Ending;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.rules.simon.common.Heading;
import acies.rules.simon.common.Percentile;
import acies.rules.simon.common.Survivability;
import acies.rules.simon.tanks.troops.TankType;
import org.jspecify.annotations.Nullable;

/**
 * Two divisions in range fire by turns, with no repairs, until one is wiped out. Each step is a shot, with the reply if
 * it misses, or the roll to survive a hit.
 */
public final class Fight extends Heading<Fight.Standing, Outcome> implements Contest<Fight.Standing, Outcome> {
    public record Standing(
            Party a,
            Party b,
            @Key(about = "b is next to fire") boolean bNext,

            @Key(about = "the next to fire was hit, and must first roll to survive")
            boolean struck) {
        private Party next() {
            return bNext ? b : a;
        }

        private Standing with(Party next, boolean isB, boolean mustRoll) {
            return new Standing(isB ? a : next, isB ? next : b, isB, mustRoll);
        }
    }

    public record Party(
            @Key(about = "the division's type") TankType type,

            @Key(about = "its Combat factor", max = Percentile.SIDES, otherwise = "25")
            int factor,

            @Key(about = "its tanks", min = 1, max = TankType.MOST_TANKS, otherwise = "8")
            int tanks,

            @Key(about = "Survivability boxes crossed off", max = Percentile.SIDES, otherwise = "0")
            int crossed,

            @Key(about = "it is in cover") boolean cover) {
        private Party with(int tanksLeft, int boxes) {
            return new Party(type, factor, tanksLeft, boxes, cover);
        }
    }

    /** The first hits of an exchange; none if both missed. */
    private record Blow(boolean onB, int hits) implements Outcome {
        @Override
        public String id() {
            return hits == 0 ? "0" : (onB ? "a:" : "b:") + hits;
        }

        @Override
        public String text() {
            return hits == 0 ? "both miss" : "hits on " + (onB ? "{b}" : "{a}") + ": " + hits;
        }

        @Override
        public double favour() {
            return (double) (onB ? hits : -hits) / Percentile.MOST_HITS;
        }
    }

    private final Fire fire;
    private final Survive survive;
    private final Survivability sheet;

    Fight(Terms terms, Fire fire, Survive survive, Survivability sheet) {
        super("fight", "A duel between two divisions", Form.of(Standing.class, terms));
        this.fire = fire;
        this.survive = survive;
        this.sheet = sheet;
    }

    @Override
    public Outcome resolve(Standing fight, Dice dice, Tally tally) {
        Party first = fight.next();
        if (fight.struck()) {
            return survive.resolve(new Survive.Struck(sheet.highest(first.crossed()), first.type()), dice, tally);
        }
        Party second = fight.bNext() ? fight.a() : fight.b();
        int hits = hits(first, second, dice, tally);
        return hits > 0 ? new Blow(!fight.bNext(), hits) : new Blow(fight.bNext(), hits(second, first, dice, tally));
    }

    private int hits(Party firer, Party target, Dice dice, Tally tally) {
        Fire.Salvo salvo =
                new Fire.Salvo(firer.factor(), firer.tanks(), target.cover(), false, firer.type(), target.type());
        return fire.ban(salvo) == null ? fire.resolve(salvo, dice, tally).count() : 0;
    }

    @Override
    public Standing after(Standing fight, Outcome outcome) {
        if (outcome instanceof Blow blow) {
            Party hit = blow.onB() ? fight.b() : fight.a();
            return blow.hits() == 0
                    ? fight
                    : fight.with(
                            hit.with(hit.tanks(), sheet.afterHits(hit.crossed(), blow.hits(), 0)), blow.onB(), true);
        }
        Party own = fight.next();
        int lost = ((Loss) outcome).tanks();
        return fight.with(
                lost == 0 ? own : own.with(Math.max(0, own.tanks() - lost), sheet.afterFailure(own.crossed(), 0)),
                fight.bNext(),
                false);
    }

    @Override
    public @Nullable Outcome ending(Standing fight) {
        return stands(fight.a()) && stands(fight.b()) ? null : Ending.of(stands(fight.a()), stands(fight.b()));
    }

    private boolean stands(Party party) {
        return !sheet.isDestroyed(party.crossed(), party.tanks());
    }
}
