package acies.bots.search;

import acies.bots.script.Brief;
import acies.bots.script.Scheme;
import acies.engine.dice.Dice;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One body of troops at a {@link Council}, with the briefs still in the running and what each has gained so far. */
final class Command {
    private static final class Option {
        /** Null leaves the plan as it is. */
        final @Nullable Brief brief;

        final double handicap;
        int runs;
        double sum;

        Option(@Nullable Brief brief, double handicap) {
            this.brief = brief;
            this.handicap = handicap;
        }

        /** Drawn toward nothing while the runs are few. */
        double gain() {
            return sum / (runs + 2) - handicap;
        }
    }

    private static final int AS_PLANNED_PERCENT = 15;

    /** A gain must be this many standard errors to be believed. */
    private static final double DOUBT = 0.7;

    private final List<Stand> pieces;
    private final Concern concern;
    private final List<Option> options = new ArrayList<>();
    private double squares;
    private int runs;

    /** The handicap is for passive briefs. */
    Command(List<Stand> pieces, Concern concern, List<Brief> briefs, double handicap) {
        this.pieces = pieces;
        this.concern = concern;
        options.add(new Option(null, 0));
        briefs.forEach(brief -> options.add(new Option(brief, brief.stance().isPassive() ? handicap : 0)));
    }

    /** Often the plan as it is, so that the others are tried in an army that is mostly behaving sensibly. */
    int draw(Dice dice) {
        return dice.roll(100) <= AS_PLANNED_PERCENT ? 0 : dice.roll(options.size()) - 1;
    }

    Scheme apply(int option, Scheme plan) {
        Brief brief = options.get(option).brief;
        return brief == null ? plan : plan.with(pieces, brief);
    }

    double score(Sandbox.Result result) {
        return concern.score(result);
    }

    void credit(int option, double gain) {
        options.get(option).runs++;
        options.get(option).sum += gain;
        squares += gain * gain;
        runs++;
    }

    /** Drops the worse half of the briefs. Later gains are measured among those that are left, so these are too. */
    void narrow() {
        List<Option> briefs = options.subList(1, options.size());
        briefs.sort(Comparator.comparingDouble(option -> -option.gain()));
        briefs.subList((briefs.size() + 1) / 2, briefs.size()).clear();
        double mean = options.stream().mapToDouble(option -> option.sum).sum()
                / Math.max(1, options.stream().mapToInt(option -> option.runs).sum());
        options.forEach(option -> option.sum -= mean * option.runs);
    }

    /** The best option, if it is clearly better than the plan as it is. */
    int choice() {
        double spread = Math.sqrt(squares / Math.max(1, runs));
        int best = 0;
        double most = options.get(0).gain();
        for (int i = 1; i < options.size(); i++) {
            double sure = options.get(i).gain() - DOUBT * spread / Math.sqrt(options.get(i).runs + 1);
            if (options.get(i).runs > 0 && sure > most) {
                most = sure;
                best = i;
            }
        }
        return best;
    }
}
