package acies.table.umpire;

import acies.engine.dice.SeededDice;
import acies.engine.play.Aim;
import acies.engine.play.Order;
import acies.engine.state.Side;
import acies.table.troops.Plan;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import acies.table.troops.Temperament;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The side that the umpire plays against a lone player. Its whims come from a seed that the player never sees.
 *
 * @param temperament null for that of its general
 */
public record Solo(Side side, @Nullable Temperament temperament, long seed) {
    /** The same roll whenever it is asked for in one turn, so that asking again gains nothing. */
    public int whim(int turn, int purpose, int sides) {
        return new SeededDice(SeededDice.derive(SeededDice.derive(seed, turn), purpose)).roll(sides);
    }

    /** Of three things, the first if it is rash, the second if steady, and the third if cautious. */
    public <T> T byTemperament(T rash, T steady, T cautious) {
        return switch (Objects.requireNonNullElse(temperament, Temperament.STEADY)) {
            case RASH -> rash;
            case STEADY -> steady;
            case CAUTIOUS -> cautious;
        };
    }

    Order choose(List<Order> offers) {
        List<Aim> liking = byTemperament(
                List.of(Aim.PURSUE, Aim.ATTACK, Aim.FOLLOW_UP, Aim.ACCEPT, Aim.SPARE, Aim.STAND),
                List.of(Aim.EVADE, Aim.FOLLOW_UP, Aim.ATTACK, Aim.ACCEPT, Aim.SPARE, Aim.STAND),
                List.of(Aim.EVADE, Aim.SPARE, Aim.STAND, Aim.PASS));
        return liking.stream()
                .flatMap(aim -> offers.stream().filter(order -> order.aim() == aim))
                .findFirst()
                .orElse(offers.get(0));
    }

    /** It is {@code near} with an enemy in range if it shoots for a living, and otherwise in reach of a charge. */
    Intent intent(Stand lead, boolean shoots, boolean near, boolean worn, int turn) {
        int whim = whim(turn, lead.index() + 1, 6);
        if (worn && !near && temperament != Temperament.RASH) {
            return Intent.RALLY;
        }
        if (near) {
            return shoots
                    ? Intent.SKIRMISH
                    : whim - (worn ? 3 : 0) >= byTemperament(-2, 1, 3) ? Intent.CHARGE : Intent.HOLD;
        }
        Plan plan = lead.badge().plan();
        boolean waits = plan == Plan.HOLD || plan == Plan.RESERVE || plan == Plan.REFUSE;
        int need = lead.role() == Role.ARTILLERY ? 6 : waits ? byTemperament(3, 5, 6) : byTemperament(1, 2, 4);
        return whim >= need ? Intent.ADVANCE : Intent.HOLD;
    }
}
