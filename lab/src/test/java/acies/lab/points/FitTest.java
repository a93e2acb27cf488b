package acies.lab.points;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import acies.record.army.Kit;
import acies.record.army.Points;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FitTest {
    private static List<Fit.Troops> army(int plain, int elite) {
        return List.of(new Fit.Troops(plain, Map.of()), new Fit.Troops(elite, Map.of("elite", 1.0)));
    }

    @Test
    void aKnownWorthIsFoundFromNoisyBattles() {
        Random random = new Random(1);
        List<Fit.Battle> battles = new ArrayList<>();
        for (int i = 0; i < 1500; i++) {
            int[] bases = random.ints(4, 1, 12).toArray();
            double lead = Math.log((bases[0] + 2.5 * bases[1]) / (bases[2] + 2.5 * bases[3]));
            double margin = Math.signum(lead + 0.4 * random.nextGaussian());
            battles.add(new Fit.Battle(army(bases[0], bases[1]), army(bases[2], bases[3]), margin));
        }
        assertThat(Fit.factors(battles).get("elite")).isCloseTo(2.5, withinPercentage(12));
    }

    @Test
    void aSeedGivesTheSamePointsAndTheSameTrial() {
        Kit kit = Kit.of(Library.standard().rulebook("simon-tanks"));
        Assessor assessor = new Assessor(kit, 1);
        Points points = assessor.derive(30);
        assertThat(points.factors()).containsKeys("type.gun", "factor", Points.DOUBLING);
        assertThat(new Assessor(kit, 1).derive(30)).isEqualTo(points);
        assertThat(assessor.trial(points, 2, 4)).isEqualTo(assessor.trial(points, 2, 4));
    }

    @Test
    void aHouseRulesNewTypeCostsWhatItsModelDoes() {
        Rulebook rulebook = Library.standard()
                .rulebook("spqr")
                .with(Yaml.parse("", "{ruleset: spqr, troops: {camels: {like: cavalry}}}"));
        Map<String, Double> factors = Points.of(Kit.of(rulebook)).factors();
        assertThat(factors.get("type.camels")).isNotNull().isEqualTo(factors.get("type.cavalry"));
    }
}
