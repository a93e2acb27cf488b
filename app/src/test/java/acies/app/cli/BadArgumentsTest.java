package acies.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadArgumentsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            batle marathon                                   | did you mean 'battle'
            battle                                           | SCENARIO
            battle marathon cannae                           | did not expect 'cannae'
            battle marathn                                   | did you mean 'marathon'
            battle nowhere.yaml                              | nowhere.yaml: there is no such file
            battle marathon --sede 3                         | did you mean '--seed'
            battle marathon --seed three                     | --seed: expected a whole number
            battle marathon --seed 99999999999999999999      | --seed: expected a whole number
            battle marathon --bots dril                      | did you mean 'drill'
            battle marathon --bots drill,rush,hold           | one name or two
            battle marathon --rules nowhere.yaml             | no such file
            simulate marathon -n 0                           | -n: must be from 1 to
            simulate marathon -n 9000000000000000000         | -n: must be from 1 to
            simulate marathon --threads -1                   | --threads: must be from 1 to
            list scenario                                    | did you mean 'scenarios'
            list armies spqt                                 | did you mean 'spqr'
            muster spqr galic                                | did you mean 'gallic'
            muster spqr gallic --size 1001                   | --size: must be from 1 to 1000
            muster spqr gallic --save army.xlsx                            | as CSV
            replay nowhere.json                              | no such file
            resolve hosts scyths                             | did you mean 'scythes'
            resolve hosts scythes --dice 5                   | too few dice
            resolve hosts scythes --dice 5,7                 | cannot show 7
            resolve hosts scythes --dice 5,x                 | 'x' is not the face of a die
            resolve hosts scythes --dice 5,2 --seed 1        | not both
            resolve spqr order-cost frontage=3 dept=1        | did you mean 'depth'
            resolve spqr order-cost frontage=-3 depth=1      | frontage: must be from
            resolve spqr order-cost frontage                 | expected KEY=VALUE
            odds hosts scythes --to-finish                   | not fought in rounds
            """)
    void theCauseIsNamedInWordsAndInJson(String line, String cause) {
        assertThat(Run.of(line).refused(cause).out()).isEmpty();
        assertThat(Run.of(line + " --json").refused(cause).json().get("errors").findValuesAsString("message"))
                .isNotEmpty();
    }

    /** So many battles would never end, if the path were tried only after them. */
    @Test
    void anUnwritableFileIsFoundBeforeTheWork() {
        Run.of("simulate marathon -n 100000000 --csv", folder.resolve("none/battles.csv"))
                .refused("battles.csv: cannot be written: there is no such folder");
        Run.of("battle marathon --save", folder).refused("it is a folder");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aRefusedCommandLeavesItsOutputAlone() {
        Path old = Run.file(folder, "old.csv", "kept");
        Run.of("simulate marathon --bots nobody --csv", old).refused("unknown bot");
        Run.of("muster spqr nobody --save", old).refused("unknown spqr army");
        assertThat(old).hasContent("kept");
    }

    @Test
    void anInputIsNeverOverwritten() throws IOException {
        Path army = folder.resolve("army.yaml");
        Run.of("muster spqr gallic --save", army).succeeded();
        String before = Files.readString(army);
        Run.of("muster spqr", army, "--save", army).refused("this command reads it");
        assertThat(army).hasContent(before);
    }

    @Test
    void aFileOfAnotherKindIsSaidToBeOne() {
        Path army = folder.resolve("army.yaml");
        Run.of("muster spqr gallic --save", army).succeeded();
        Run.of("battle", army).refused("this is an army, and a scenario is wanted here");
        Run.of("muster hoplite", army).refused("this army is for 'spqr'");
        Run.of("muster spqr", army, "--wild").refused("is a fixed army");
    }
}
