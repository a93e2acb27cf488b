package acies.record.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class YamlTest {
    @Test
    void aliasesAndMergesAreExpanded() {
        Node file = Yaml.parse("f", "base: &x {move: 3}\ncopy: *x\nmore: {<<: *x, range: 2}\n");
        assertThat(file.get("copy").get("move").text()).isEqualTo("3");
        assertThat(file.get("more").plain()).isEqualTo(Map.of("move", "3", "range", "2"));
    }

    @Test
    void keysAreReadWhateverTheirCaseAndSpacing() {
        assertThat(Yaml.parse("f", "Close Combat:\r\n  first_round: 1\r\n")
                        .get("close-combat")
                        .get("first-round")
                        .place())
                .hasToString("f, line 2");
    }

    @Test
    void aFaultNamesItsLine() {
        assertThatThrownBy(() -> Yaml.parse("f", "a: 1\nA: 2")).hasMessage("f, line 2: 'a' is given twice");
        assertThatThrownBy(() -> Yaml.parse("f", "a: 1\nb:\n\t- 2"))
                .hasMessageStartingWith("f, line 3: this is not valid YAML");
        assertThatThrownBy(() -> Yaml.parse("f", "# nothing")).hasMessage("f, line 1: the file is empty");
    }

    @Test
    void endlessOrEnormousTreesAreRefused() {
        assertThatThrownBy(() -> Yaml.parse("f", "a: &a [*a]")).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> Yaml.parse("f", "[".repeat(50_000))).hasMessageContaining("nested more than 32");
        // It stops before it comes to the fault at the end.
        assertThatThrownBy(() -> Yaml.parse("f", "- x\n".repeat(200_001) + "- ]"))
                .hasMessageContaining("more than 200000");
        String doubling = IntStream.range(1, 25)
                .mapToObj(i -> "k%d: &k%d [*k%d, *k%d]\n".formatted(i, i, i - 1, i - 1))
                .collect(Collectors.joining("", "k0: &k0 [x]\n", ""));
        assertThatThrownBy(() -> Yaml.parse("f", doubling)).hasMessageContaining("more than 200000 values");
    }

    @Test
    void whatIsWrittenReadsBackTheSame() {
        Object tree = Map.of("names", List.of("Θῆβαι", "null", "~", "a: b", "12", "*x", "yes", ""));
        assertThat(Yaml.parse("f", Yaml.write(Node.of(Place.NOWHERE, tree))).plain())
                .isEqualTo(tree);
    }
}
