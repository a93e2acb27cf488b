package acies.app.cli;

import acies.bots.BotKind;
import acies.engine.state.Side;
import acies.lab.Rate;
import acies.lab.Result;
import acies.lab.Summary;
import acies.table.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How a batch of battles came out. */
record Standings(Summary summary, Scenario scenario, BotKind a, BotKind b, long seed, long firstSeed, double seconds) {
    record Sides<T>(T a, T b) {
        static <T> Sides<T> of(Function<Side, T> value) {
            return new Sides<>(value.apply(Side.A), value.apply(Side.B));
        }
    }

    record Verdicts<T>(T a, T b, T draw) {}

    record Interval(double rate, double low, double high) {}

    record Totals(
            int battles,
            Verdicts<Integer> wins,
            Verdicts<Interval> rates,
            int nightfall,
            Sides<Number> pieces,
            double meanTurns,
            Sides<Double> meanPeril,
            Sides<String> bots,
            long seed,
            long firstSeed,
            String signature,
            double seconds,
            int failed,
            List<Result.Failed> failures) {}

    Answer answer() {
        Totals totals = new Totals(
                summary.battles(),
                verdicts(Rate::count),
                verdicts(rate -> new Interval(rate.share(), rate.low(), rate.high())),
                summary.nightfall().count(),
                Sides.of(side -> plain(summary.meanPieces(side))),
                summary.meanTurns(),
                Sides.of(summary::meanPeril),
                Sides.of(side -> side.of(a, b).id()),
                seed,
                firstSeed,
                Figures.signature(summary.signature()),
                seconds,
                summary.failed(),
                summary.failures());
        return new Answer(totals, text()).unless(complaints(), Answer.FAILED);
    }

    private <T> Verdicts<T> verdicts(Function<Rate, T> value) {
        return new Verdicts<>(
                value.apply(summary.wins(Side.A)), value.apply(summary.wins(Side.B)), value.apply(summary.wins(null)));
    }

    /** Only armies that are rolled give a fraction. */
    private static Number plain(double mean) {
        if (mean == Math.rint(mean)) {
            return (long) mean;
        }
        return mean;
    }

    private String text() {
        Grid grid = new Grid("lrrll");
        grid.add("", "wins", "", "95% interval", "");
        Side.BOTH.forEach(side -> grid.add(row(side)));
        grid.add(row(null));
        return Grid.oneLine(scenario.story().title()) + ": " + Figures.count(summary.battles(), "battle") + "\n\n"
                + grid
                + "\nA battle lasted " + Figures.decimal(summary.meanTurns(), 1) + " turns on average, and "
                + Figures.percent(summary.nightfall().share()) + " reached nightfall."
                + "\nOn average, side a ended " + Figures.percent(summary.meanPeril(Side.A))
                + " of the way to defeat and side b " + Figures.percent(summary.meanPeril(Side.B)) + "."
                + "\nSeed " + seed + " (battles " + firstSeed + " to " + (firstSeed + summary.battles() - 1)
                + "), signature " + Figures.signature(summary.signature()) + ", " + Figures.decimal(seconds, 2) + " s"
                + (summary.failed() == 0
                        ? ""
                        : "\n" + Figures.count(summary.failed(), "battle") + " failed; the rates are of the rest.");
    }

    private List<Object> row(@Nullable Side side) {
        Rate rate = summary.wins(side);
        return List.of(
                side == null
                        ? "drawn"
                        : side.id() + ": " + scenario.force(side).name() + " ("
                                + side.of(a, b).id() + ")",
                rate.count(),
                Figures.percent(rate.share()),
                Figures.percent(rate.low()) + " to " + Figures.percent(rate.high()),
                Figures.bar(rate.share()));
    }

    private List<String> complaints() {
        List<String> complaints = new ArrayList<>();
        summary.failures()
                .forEach(each -> complaints.add("the battle with seed " + each.seed() + " failed: " + each.message()));
        if (summary.failed() > complaints.size()) {
            complaints.add((summary.failed() - complaints.size()) + " more failed; --csv lists them all");
        }
        return complaints;
    }
}
