package acies.lab;

import acies.engine.data.Words;
import acies.record.file.CsvWriter;
import java.io.Writer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** A batch as CSV, with a row for each battle, failed ones too. */
public final class ResultSheet implements Consumer<Result>, AutoCloseable {
    private static final List<String> HEADER = List.of(
            "battle",
            "seed",
            "winner",
            "cause",
            "turns",
            "pieces-a",
            "pieces-b",
            "peril-a",
            "peril-b",
            "signature",
            "error");

    private final CsvWriter csv;
    private int rows;

    public ResultSheet(Writer out) {
        this.csv = new CsvWriter(out);
        csv.row(HEADER);
    }

    @Override
    public void accept(Result result) {
        rows++;
        if (result instanceof Result.Fought battle) {
            csv.row(List.of(
                    rows,
                    battle.seed(),
                    battle.verdict().id(),
                    Words.id(battle.verdict().cause()),
                    battle.turns(),
                    battle.a().pieces(),
                    battle.b().pieces(),
                    String.format(Locale.ROOT, "%.2f", battle.a().peril()),
                    String.format(Locale.ROOT, "%.2f", battle.b().peril()),
                    HexFormat.of().toHexDigits(battle.signature()),
                    ""));
        } else if (result instanceof Result.Failed failure) {
            csv.row(List.of(rows, failure.seed(), "", "failed", "", "", "", "", "", "", failure.message()));
        }
    }

    @Override
    public void close() {
        csv.close();
    }
}
