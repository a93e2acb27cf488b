package acies.record.army;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.engine.dice.Dice;
import acies.record.library.Army;
import acies.record.library.Rulebook;
import acies.table.scenario.Roster;
import acies.table.scenario.UnitSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rolls armies from their lists: out of one stock of figures, and to equal points if that is wanted. */
public record Pairing(Points points, Stock stock, int size, boolean even) {
    private static final int ATTEMPTS = 40;

    /** Points that differ by less than this share are as good as equal. */
    private static final double NEAR = 0.015;

    /** A list to roll from, or else an army that stays as it is. */
    public record Party(
            @Nullable Recruiter recruiter, @Nullable Army army) {
        public static Party rolled(Recruiter recruiter) {
            return new Party(recruiter, null);
        }

        public static Party kept(Army army) {
            return new Party(null, army);
        }
    }

    /** An army for each party. Each attempt corrects the sizes of the one before, and the most even is kept. */
    public List<Army> roll(List<Party> parties, Dice dice) {
        int[] sizes = new int[parties.size()];
        Arrays.fill(sizes, size);
        List<Army> best = List.of();
        double least = Double.POSITIVE_INFINITY;
        for (int attempt = 0; attempt < ATTEMPTS && least > NEAR; attempt++) {
            List<Army> armies = attempt(parties, sizes, dice);
            double[] totals = armies.stream().mapToDouble(points::total).toArray();
            double gap = even ? Math.abs(StrictMath.log(totals[0] / totals[totals.length - 1])) : 0;
            if (gap < least) {
                least = gap;
                best = armies;
            }
            resize(parties, armies, totals, sizes);
        }
        return best;
    }

    /** Aims at the points of an army that cannot grow, or else at those that keep the mean size as it was asked for. */
    private void resize(List<Party> parties, List<Army> armies, double[] totals, int[] sizes) {
        double[] perDraw = new double[sizes.length];
        double target = size;
        double ceiling = Double.POSITIVE_INFINITY;
        double fixed = 0;
        for (int i = 0; i < sizes.length; i++) {
            Recruiter recruiter = parties.get(i).recruiter();
            int draws = recruiter == null
                    ? size
                    : armies.get(i).units().stream().mapToInt(recruiter::draws).sum();
            perDraw[i] = totals[i] / draws;
            target *= StrictMath.pow(perDraw[i], 1.0 / sizes.length);
            fixed = recruiter == null ? totals[i] : fixed;
            ceiling = draws < sizes[i] ? Math.min(ceiling, totals[i]) : ceiling;
        }
        target = fixed > 0 ? fixed : Math.min(target, ceiling);
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = (int) Math.max(1, Math.min(Roster.MOST_PIECES / 2, Math.rint(target / perDraw[i])));
        }
    }

    private List<Army> attempt(List<Party> parties, int[] sizes, Dice dice) {
        Stock box = stock.full();
        Rulebook rulebook = points.kit().rulebook();
        List<@Nullable Levy> levies = new ArrayList<>();
        for (int i = 0; i < sizes.length; i++) {
            Recruiter recruiter = parties.get(i).recruiter();
            levies.add(recruiter == null ? null : new Levy(rulebook, recruiter, recruiter.roll(sizes[i], false, dice)));
            Army kept = parties.get(i).army();
            if (kept != null) {
                kept.units().forEach(box::take);
            }
        }
        List<Levy> rolled = levies.stream()
                .filter(Objects::nonNull)
                .map(Objects::requireNonNull)
                .toList();
        // The armies take from the box by turns, so that neither has all of what both want.
        int most = rolled.stream().mapToInt(levy -> levy.wanted.size()).max().orElse(0);
        for (int unit = 0; unit < most; unit++) {
            for (Levy levy : rolled) {
                levy.take(unit, box);
            }
        }
        for (int unit = 0; unit < most; unit++) {
            for (Levy levy : rolled) {
                levy.replace(unit, box, dice);
            }
        }
        List<Army> armies = new ArrayList<>();
        for (int i = 0; i < sizes.length; i++) {
            Levy levy = levies.get(i);
            armies.add(levy == null ? Objects.requireNonNull(parties.get(i).army()) : levy.army());
        }
        return armies;
    }

    /** A rolled army, as it is made up from the box. */
    private static final class Levy {
        final List<Node> wanted;
        private final Rulebook rulebook;
        private final Recruiter recruiter;
        private final Node rolled;
        private final List<UnitSpec> lacking = new ArrayList<>();
        private final List<Node> sources = new ArrayList<>();
        private final List<UnitSpec> units = new ArrayList<>();

        Levy(Rulebook rulebook, Recruiter recruiter, Node rolled) {
            this.rulebook = rulebook;
            this.recruiter = recruiter;
            this.rolled = rolled;
            this.wanted = rolled.get("units").items();
        }

        void take(int index, Stock box) {
            if (index < wanted.size() && !add(recruiter.cutTo(box, wanted.get(index)), box)) {
                lacking.add(rulebook.rules().unitForm().read(wanted.get(index)));
            }
        }

        void replace(int index, Stock box, Dice dice) {
            if (index < lacking.size()) {
                add(recruiter.another(lacking.get(index), units, recruiter.size(rolled), box, dice), box);
            }
        }

        private boolean add(@Nullable Node source, Stock box) {
            if (source != null) {
                UnitSpec unit = rulebook.rules().unitForm().read(source);
                box.take(unit);
                units.add(unit);
                sources.add(source);
            }
            return source != null;
        }

        Army army() {
            if (units.isEmpty()) {
                throw new BadInput("the collection has no figures to spare for "
                        + Words.quote(rolled.get("name", "Army").text()));
            }
            return Army.listed(rulebook, rolled.with("units", sources));
        }
    }
}
