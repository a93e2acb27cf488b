package acies.spark;

import acies.engine.data.BadInput;
import acies.lab.study.Conclusion;
import acies.lab.study.Findings;
import acies.lab.study.Ledger;
import acies.lab.study.StudyFile;
import java.io.PrintStream;
import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** The program that {@code spark-submit} starts. It writes the file that {@code acies sweep --keep} reads. */
public final class SparkSweep {
    private SparkSweep() {}

    public static void main(String[] arguments) {
        System.exit(run(new SparkConf(), System.out, System.err, arguments));
    }

    /** The exit status: 2 for bad input, and 1 if a battle failed. */
    static int run(SparkConf settings, PrintStream out, PrintStream err, String... arguments) {
        if (arguments.length != 2) {
            err.println("Usage: spark-submit --master URL acies-spark.jar STUDY.yaml BATTLES.jsonl");
            return 2;
        }
        try (Ledger ledger = Ledger.open(Path.of(arguments[1]), StudyFile.read(Path.of(arguments[0])))) {
            Findings findings = ledger.findings();
            int battles = findings.study().battles();
            try (JavaSparkContext spark = new JavaSparkContext(settings.setAppName("Acies"))) {
                Cluster.run(spark, ledger, () -> err.println(findings.fought() + " of " + battles + " battles"));
            }
            Conclusion.of(findings, findings.standings()).sentences().forEach(out::println);
            out.println(findings.fought() + " battles, signature " + findings.signature());
            findings.failures().forEach(trial -> err.println("acies: " + trial.complaint()));
            return findings.failed() == 0 ? 0 : 1;
        } catch (BadInput problem) {
            problem.faults().forEach(fault -> err.println("acies: " + fault));
            return 2;
        }
    }
}
