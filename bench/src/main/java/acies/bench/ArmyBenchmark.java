package acies.bench;

import acies.record.army.ArmyFile;
import acies.record.army.ArmySheet;
import acies.record.army.ArmyText;
import acies.record.library.Army;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Reading an army of 500 units from CSV. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ArmyBenchmark extends Measured {
    private static final int UNITS = 500;

    private final Rulebook rulebook = Library.standard().rulebook("hoplite");
    private final String csv = new ArmyText(
                    rulebook, ArmyFile.roll(rulebook, Library.standard().army("hoplite", "athenian"), UNITS, false, 0))
            .csv();

    @Benchmark
    public Army read() {
        return ArmySheet.read(rulebook, "army.csv", csv);
    }
}
