package acies.bench;

import acies.record.army.ArmyFile;
import acies.record.army.ArmyText;
import acies.record.file.UserFile;
import acies.record.library.Army;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Loading an army of 500 units from a file's bytes, with every check. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ArmyBenchmark extends Measured {
    private static final int UNITS = 500;

    private final Rulebook rulebook = Library.standard().rulebook("hoplite");
    private final ArmyText text = new ArmyText(
            rulebook, ArmyFile.roll(rulebook, Library.standard().army("hoplite", "athenian"), UNITS, false, 0));
    private final byte[] csv = text.csv().getBytes(StandardCharsets.UTF_8);
    private final byte[] yaml = text.yaml().getBytes(StandardCharsets.UTF_8);

    @Benchmark
    public Army csv() {
        return load("army.csv", csv);
    }

    @Benchmark
    public Army yaml() {
        return load("army.yaml", yaml);
    }

    private Army load(String name, byte[] bytes) {
        return Army.read(rulebook, ArmyFile.read(rulebook, new UserFile(name, bytes), ""));
    }
}
