package acies.spark;

import acies.lab.study.Findings;
import acies.lab.study.Ledger;
import acies.lab.study.Study;
import acies.lab.study.Trial;
import acies.record.file.Yaml;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Fights a study's battles on a cluster, in waves. A battle depends on its number alone, so Spark may fight it anywhere
 * and as often as it must. Each wave is written down before the next, so a lost driver loses only one.
 */
final class Cluster {
    private static final int TASKS_PER_CORE = 16;
    private static final int LARGEST_WAVE = 200_000;

    /** Waves grow until they last this long, beside which the wait for their last task is slight. */
    private static final Duration WAVE = Duration.ofMinutes(1);

    /** An executor reads a study once. */
    private static final Map<String, Study> STUDIES = new ConcurrentHashMap<>();

    private Cluster() {}

    static void run(JavaSparkContext spark, Ledger ledger, Runnable afterWave) {
        Findings findings = ledger.findings();
        String text = findings.study().text();
        int perTask = 1;
        while (!findings.isDone()) {
            long start = System.nanoTime();
            int tasks = TASKS_PER_CORE * spark.defaultParallelism();
            int wave = (int) Math.min(LARGEST_WAVE, (long) tasks * perTask);
            List<Integer> numbers = IntStream.rangeClosed(
                            findings.fought() + 1, Math.min(findings.study().battles(), findings.fought() + wave))
                    .boxed()
                    .toList();
            List<Trial> trials = spark.parallelize(numbers, Math.min(tasks, numbers.size()))
                    .map(number -> study(text).fight(number))
                    .collect();
            trials.stream().takeWhile(trial -> !findings.isDone()).forEachOrdered(ledger::add);
            afterWave.run();
            if (System.nanoTime() - start < WAVE.toNanos() && wave < LARGEST_WAVE) {
                perTask *= 2;
            }
        }
    }

    private static Study study(String text) {
        return STUDIES.computeIfAbsent(text, unused -> new Study(Yaml.parse("the study", text)));
    }
}
