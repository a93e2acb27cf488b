package acies.lab.study;

import acies.engine.data.Words;
import acies.record.file.CsvWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A study as CSV, with a row for each battle, failed ones too. */
public final class TrialSheet {
    private static final List<String> HEADER = List.of(
            "battle",
            "row",
            "seed",
            "army",
            "side",
            "enemy",
            "result",
            "cause",
            "turns",
            "losses",
            "enemy-losses",
            "rolls-touched",
            "rolls-turned",
            "signature");

    private TrialSheet() {}

    public static void write(Study study, Path ledger, Writer out) {
        try (CsvWriter csv = new CsvWriter(out)) {
            csv.row(HEADER);
            Ledger.read(ledger, trial -> {
                Row row = study.rows().get(study.rowOf(trial.number()));
                csv.row(List.of(
                        trial.number(),
                        row.label(),
                        trial.seed(),
                        row.first(),
                        study.sideOf(trial.number()).id(),
                        row.second(),
                        Words.id(trial.end()),
                        trial.cause(),
                        trial.turns(),
                        String.format(Locale.ROOT, "%.3f", trial.lost()),
                        String.format(Locale.ROOT, "%.3f", trial.enemyLost()),
                        trial.touched(),
                        trial.decided(),
                        trial.signature()));
            });
        }
    }
}
