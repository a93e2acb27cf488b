package acies.app.umpire.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A roll for the calculator. With {@code roll}, the server throws the dice. */
public record Sum(
        String ruleset,
        String procedure,
        @Nullable String houseRules,
        List<Filled> values,
        String dice,
        boolean roll) {}
