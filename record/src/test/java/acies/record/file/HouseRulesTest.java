package acies.record.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.Bands;
import acies.engine.data.HouseRules;
import acies.engine.data.Node;
import acies.engine.data.Origin;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.procedure.Modifier;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HouseRulesTest {
    private static final Node DATA = Yaml.parse("rules.yaml", """
            troops:
              origin: printed
              pike: {move: 1, attack: {value: 3, origin: inferred}}
            melee:
              origin: printed
              modifiers:
                charging: {value: 2, text: charging into contact}
              results: {1 or less: hold, 2-3: recoil, 4+: rout}
            """);

    private static RuleData with(String differences) {
        return RuleData.of(HouseRules.apply(DATA, Yaml.parse("house.yaml", differences)));
    }

    private static Bands<String> results(RuleData data) {
        return data.get("melee").get("results").bands(row -> row.value().text());
    }

    @Test
    void aChangedValueKeepsItsWordsAndIsMarked() {
        RuleData data = with("melee: {modifiers: {charging: 1}}");
        assertThat(Modifier.of(data.get("melee").get("modifiers").get("charging")))
                .isEqualTo(
                        new Modifier(new Rule("melee.modifiers.charging", "charging into contact", Origin.HOUSE), 1));
        assertThat(data.get("troops").get("pike").get("move").rule().origin()).isEqualTo(Origin.PRINTED);
    }

    @Test
    void aNewTroopTypeIsLikeAnOldOne() {
        RuleData sarissa =
                with("troops: {sarissa: {like: pike, move: 2}}").get("troops").get("sarissa");
        assertThat(List.of(sarissa.get("move").integer(), sarissa.get("attack").integer()))
                .containsExactly(2, 3);
        assertThat(sarissa.get("attack").rule().origin()).isEqualTo(Origin.HOUSE);
    }

    @Test
    void everyMisspellingIsToldWithItsLineAndTheNearestName() {
        assertThatThrownBy(() -> with("melee:\n  modifiers:\n    chargin: 1\ntroops:\n  pike: {move: fast}\n"))
                .hasMessage(
                        "house.yaml, line 3: unknown key 'chargin'; did you mean 'charging'?\nhouse.yaml, line 5: move: expected a number, not 'fast'");
    }

    @Test
    void aSectionOfHundredsOfEntriesIsRefused() {
        String troops = IntStream.rangeClosed(0, 500)
                .mapToObj(i -> "k" + i + ": {like: pike}")
                .collect(Collectors.joining(", ", "troops: {", "}"));
        assertThatThrownBy(() -> with(troops)).hasMessageContaining("troops: a section may have at most 500 entries");
    }

    @Test
    void oneRowOfATableCanBeChanged() {
        Bands<String> table = results(with("melee: {results: {2-3: hold}}"));
        assertThat(List.of(table.at(-5), table.at(3), table.at(4))).containsExactly("hold", "hold", "rout");
    }

    @Test
    void aTableWithNewRowsMustBeWhole() {
        assertThat(results(with("melee: {results: {0 or less: hold, 1+: rout}}"))
                        .at(1))
                .isEqualTo("rout");
        assertThatThrownBy(() -> results(with("melee:\n  results:\n    0 or less: hold\n    3+: rout")))
                .hasMessage("house.yaml, line 4: melee.results.3+: the table has no row for 1-2");
        assertThatThrownBy(() -> results(with("melee: {results: {3 or less: hold, 3+: rout}}")))
                .hasMessageContaining("two rows for 3");
    }

    @Test
    void storedDataGainsNewKeysAndKeepsItsOwnValues() {
        Node stored = Yaml.parse("save", "troops: {pike: {move: 9}, sarissa: {like: pike, move: 2}}");
        RuleData troops = RuleData.of(HouseRules.complete(stored, DATA)).get("troops");
        assertThat(List.of(
                        troops.get("pike").get("move").integer(),
                        troops.get("sarissa").get("attack").integer()))
                .containsExactly(9, 3);
    }
}
