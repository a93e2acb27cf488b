package acies.lab.house;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import acies.engine.data.Node;
import acies.engine.data.RuleData;
import acies.lab.study.Change;
import acies.record.file.Yaml;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AmendmentTest {
    private static final List<String> CHARGING = List.of("close-combat", "modifiers", "charging");
    private static final Amendment SPQR = Amendment.read("ruleset: spqr\n");

    private static Node value(String yaml) {
        return Yaml.parse("value", yaml);
    }

    @Test
    void aFileHoldsOnlyTheDifferences() {
        Amendment halved = SPQR.with(CHARGING, value("1"));
        assertThat(halved.text()).isEqualTo("ruleset: spqr\nclose-combat:\n  modifiers:\n    charging: 1\n");
        assertThat(halved.changes())
                .containsExactly(new Change("close-combat.modifiers.charging", "charging into contact", "2", "1"));
        assertThat(halved.with(CHARGING, value("2")).text()).isEqualTo(SPQR.text());
        assertThat(halved.with(CHARGING, null).text()).isEqualTo(SPQR.text());
    }

    @Test
    void anEditKeepsCommentsAndWordsAndLeavesAnAliasAlone() {
        Amendment edited = Amendment.read("""
                        # Agreed in May
                        ruleset: spqr
                        Close Combat:
                          # too strong
                          modifiers: &both
                            veteran: 3 # was 1
                            raw: {value: -2, text: green}
                        rally: {modifiers: *both}
                        # the end
                        """)
                .with(List.of("close-combat", "modifiers", "veteran"), value("4"))
                .with(List.of("close-combat", "modifiers", "raw"), value("-3"))
                .with(List.of("title"), value("'Ἄρης: #1, null'"));
        assertThat(edited.text()).contains("# Agreed in May", "# too strong", "4 # was 1", "# the end");
        assertThat(edited.file().get("title").text()).isEqualTo("Ἄρης: #1, null");
        assertThat(edited.changes())
                .extracting(Change::text, Change::after)
                .extracting(Object::toString)
                .containsExactly(
                        "(\"veteran\", \"4\")", "(\"green\", \"-3\")", "(\"veteran\", \"3\")", "(\"green\", \"-2\")");
    }

    @Test
    void aFileTooLongToEditIsRefused() {
        assertThatThrownBy(() -> Amendment.read("ruleset: spqr\n" + "#\n".repeat(5_000)))
                .hasMessageContaining("5,000 lines");
    }

    @Test
    void aGapInATableIsRefused() {
        assertThatThrownBy(() -> SPQR.with(List.of("close-combat", "outcomes"), value("{0-1: hold, 3+: routs}")))
                .hasMessageContaining("no row for 2");
    }

    private static Stream<RuleData> values(RuleData rule) {
        return rule.isSection() ? rule.entries().values().stream().flatMap(AmendmentTest::values) : Stream.of(rule);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hoplite", "spqr", "hosts", "simon-ancients", "simon-tanks"})
    void everyRuleCanBeWrittenBackAndEveryRollHasASituation(String ruleset) {
        Amendment none = Amendment.read("ruleset: " + ruleset);
        String text = none.text();
        for (RuleData rule : values(RuleData.of(none.before().data())).toList()) {
            if (!rule.value().isMap()) {
                text = RuleText.with(text, List.of(rule.rule().path().split("\\.")), rule.value());
            }
        }
        assertThat(Amendment.read(text).changes()).isEmpty();

        HeatMap map = HeatMap.of(none.before(), none.after(), Situations.suggest(none, null, new Search("")), () -> {});
        assertThat(map.cells().stream().filter(cell -> cell.after() != null).count())
                .isGreaterThan(map.cells().size() / 2);
    }

    @Test
    void theSuggestedSituationIsOneThatTheChangeAffectsAndNoMore() {
        Question question = Situations.suggest(SPQR.with(CHARGING, value("1")), null, new Search("charge"));
        assertThat(question.procedure()).isEqualTo("melee");
        assertThat(question.keys())
                .containsEntry("a.charging", "true")
                .containsOnlyKeys("a.type", "b.type", "a.charging");
        assertThat(Situations.suggest(SPQR.with(CHARGING, value("1")), null, new Search("the Tribal charge"))
                        .keys())
                .isEqualTo(Map.of("a.type", "tribal-foot", "a.charging", "true", "b.type", "legionaries"));
    }

    @Test
    void aHeatMapHasTheOddsOfEachPairAndNoPastForANewType() {
        Amendment rules = SPQR.with(CHARGING, value("1")).with(List.of("troops", "camels"), value("like: cavalry"));
        HeatMap map = HeatMap.of(
                rules.before(), rules.after(), new Question("melee", Map.of("a.charging", "true"), false), () -> {});
        assertThat(map.cells())
                .filteredOn(cell ->
                        cell.row().equals("tribal-foot") && cell.column().equals("legionaries"))
                .singleElement()
                .satisfies(cell -> {
                    assertThat(cell.before().better()).isCloseTo(21 / 36.0, within(1e-12));
                    assertThat(cell.after().better()).isCloseTo(15 / 36.0, within(1e-12));
                });
        assertThat(map.cells())
                .filteredOn(cell -> cell.row().equals("camels"))
                .hasSize(16)
                .allMatch(cell -> cell.before() == null && cell.after() != null);
    }
}
