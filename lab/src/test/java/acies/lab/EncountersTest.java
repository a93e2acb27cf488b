package acies.lab;

import static org.assertj.core.api.Assertions.assertThat;

import acies.record.army.Kit;
import acies.record.army.Points;
import acies.record.library.Army;
import acies.record.library.Staging;
import org.junit.jupiter.api.Test;

class EncountersTest {
    @Test
    void aSeedAlwaysGivesTheSameTwoArmiesOfEqualPoints() {
        Encounters encounters = new Encounters("spqr", null);
        for (int seed = 0; seed < 10; seed++) {
            Staging staging = encounters.apply(seed);
            assertThat(staging.source().plain())
                    .isEqualTo(encounters.apply(seed).source().plain());
            assertThat(points(staging, "a") / points(staging, "b")).isBetween(0.95, 1.05);
        }
    }

    private static double points(Staging staging, String side) {
        return Points.of(Kit.of(staging.rulebook()))
                .total(Army.listed(
                        staging.rulebook(), staging.source().get("sides").get(side)));
    }
}
