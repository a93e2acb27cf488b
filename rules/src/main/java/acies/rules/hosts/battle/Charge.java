package acies.rules.hosts.battle;

import acies.engine.play.Leg;
import acies.engine.play.Roll;
import acies.rules.hosts.procedure.Meeting;
import acies.rules.hosts.procedure.Obedience;
import acies.table.geometry.Box;
import acies.table.move.March;
import acies.table.move.Move;
import acies.table.move.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A group's move into contact with one enemy company. */
record Charge(Battlefield field, List<Company> group, Company target) {
    /** Where there is no room to meet corner to corner, this share of a front will do. */
    private static final int NARROW_GRIP = 4;

    /** Why they may not charge that enemy wherever it stands, or null. */
    @Nullable
    String bar() {
        for (Company company : group) {
            if (field.state().get(Slots.OBEDIENCE, company) == Obedience.HALF_MOVE) {
                return "A group that only half obeys cannot charge.";
            }
            String ban = field.book()
                    .chargeBans()
                    .against(() -> new Meeting(field.profile(company), field.profile(target), field.inCover(target)));
            if (ban != null) {
                return ban;
            }
        }
        return null;
    }

    /** The legs of a charge that gets there, or null. */
    @Nullable
    List<Leg> route() {
        Pace pace = Pace.charging(field, group);
        Box body = field.table().bounds(group);
        Box enemy = field.table().box(target);
        boolean straight = pace.anyDirection() || body.hasAhead(enemy);
        if (body.gap(enemy) > pace.allowance() * (straight ? 1 : pace.paces().manoeuvreShare()) + Box.TOUCH) {
            return null;
        }
        Move move = new Route(field.table(), group, pace).meeting(target, width() / NARROW_GRIP);
        return move == null ? null : move.legs();
    }

    /** Where the legs leave them, squared up to the target. It is null, or has a refusal, if they do not get there. */
    record Arrival(@Nullable March march, @Nullable String refusal) {}

    Arrival along(List<Leg> legs) {
        Move move = new Move(field.table(), group, Pace.charging(field, group));
        String refusal = move.follow(legs);
        if (refusal == null && (move.meet(target, width()) || move.meet(target, width() / NARROW_GRIP))) {
            return new Arrival(move.march(), null);
        }
        return new Arrival(
                null, refusal != null ? refusal : "A charge must end with its front against " + target.name() + ".");
    }

    /** For legs that have been checked. */
    March march(List<Leg> legs) {
        return Objects.requireNonNull(along(legs).march());
    }

    /** The rolls that the charge would lead to, those against its target first. */
    List<Roll<?, ?>> forecast(List<Leg> legs) {
        List<Box> ends = march(legs).boxes();
        Battlefield trial = field.trial();
        for (int i = 0; i < ends.size(); i++) {
            trial.table().place(group.get(i), ends.get(i));
        }
        trial.mark(Slots.CHARGED, group);
        List<Roll<?, ?>> rolls = new ArrayList<>();
        for (Bout bout : Bouts.of(trial, group)) {
            rolls.add(bout.theirs().contains(target) ? 0 : rolls.size(), bout.roll());
        }
        Chariots.impacts(trial, group).forEach(impact -> rolls.add(impact.roll()));
        Chariots.impacts(trial, List.of(target)).forEach(impact -> rolls.add(impact.roll()));
        return rolls;
    }

    private int width() {
        return field.book().bases().width();
    }
}
