package acies.rules.hoplite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.record.library.Rulebook;
import acies.rules.suite.Drills;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneralTablesTest {
    private static final Rulebook RULES = Drills.rulebook("hoplite");

    private static String faces(Rulebook rules, String command) {
        return IntStream.rangeClosed(1, 6)
                .mapToObj(face -> Drills.outcome(rules, command, face))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "character,heroic-inspiring heroic maniacal normal normal normal",
        "character people=other,heroic maniacal normal normal normal inspiring",
        "character people=persian,normal normal inspiring cowardly figurehead figurehead",
        "shoot-general class=C1C1,miss miss miss miss miss hit-1",
        "shoot-general class=C1C2,miss miss miss miss retires hit-1",
        "shoot-general class=C1C3,miss miss retires retires hit-1 hit-2",
        "wound,wounded wounded captured captured killed killed",
        "general-at-risk,lost lost escapes escapes escapes escapes",
        "general-lost class=A5A,rout obey obey obey revenge revenge",
        "general-lost class=Y5A,rout rout rout revenge revenge revenge",
        "general-lost class=B5A,rout rout obey obey revenge revenge",
        "general-lost class=C5A,rout rout rout obey obey revenge",
        "general-lost class=D5A,rout rout rout rout obey revenge",
        "general-lost class=X5A,rout rout rout rout revenge revenge",
        "general-lost class=A5A after-rout=true,rout rout obey obey obey revenge",
        "general-lost class=A5A after-revenge=true,obey obey obey revenge revenge revenge",
        "general-lost class=X5A unavenged=true,rout rout rout rout obey obey"
    })
    void tablesOfOneDie(String command, String results) {
        assertThat(faces(RULES, command)).isEqualTo(results);
    }

    @Test
    void underTheOtherRulingRevengeBecomesTheResultAboveIt() {
        Rulebook rules = Drills.house("ruleset: hoplite\nrulings: {unavenged: above}");
        assertThat(faces(rules, "general-lost class=X5A unavenged=true")).isEqualTo("rout rout rout rout rout rout");
        assertThat(faces(rules, "general-lost class=B5A unavenged=true")).isEqualTo("rout rout obey obey obey obey");
    }

    @ParameterizedTest
    @CsvSource({
        "heroic-inspiring,1",
        "heroic,1",
        "maniacal,2",
        "normal,0",
        "inspiring,1",
        "cowardly,-1",
        "figurehead,-1"
    })
    void characterCountsTowardGoingFirst(String character, int modifier) {
        assertThat(Drills.totals(Drills.resolve(RULES, "turn-order a.character=" + character, 3, 3)))
                .containsExactly(3 + modifier, 3);
    }

    @ParameterizedTest
    @CsvSource({
        "turn-order,3,3,again",
        "turn-order,3,4,b",
        "turn-order a.people=persian,3,3,b",
        "turn-order b.people=other,3,3,a",
        "turn-order a.people=persian b.people=other,3,3,again",
        "duel,4,3,no-hit",
        "duel,5,3,a-hits",
        "duel b.character=heroic b.mounted=true,3,3,b-hits",
        "duel a.character=maniacal first-round=true,4,3,a-hits",
        "fight-alone,3,2,stands",
        "fight-alone,4,3,kills-withdraws",
        "fight-alone,1,4,withdraws",
        "fight-alone,6,5,kills-dies"
    })
    void rollsOfTwoDice(String command, int first, int second, String result) {
        assertThat(Drills.outcome(RULES, command, first, second)).isEqualTo(result);
    }
}
