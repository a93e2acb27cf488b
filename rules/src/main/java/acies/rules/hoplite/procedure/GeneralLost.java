package acies.rules.hoplite.procedure;

import acies.engine.data.Bands;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Key;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import acies.rules.hoplite.troops.ClassCode;
import acies.rules.hoplite.troops.Morale;
import acies.rules.hoplite.troops.Troops;
import java.util.List;
import java.util.Map;

/** How a unit takes the news that its general is dead or captured. */
public final class GeneralLost extends HopliteProcedure<GeneralLost.News, Told> {
    public static final Told ROUT = new Told("rout", "Routs", -1);
    public static final Told REVENGE = new Told("revenge", "Swears revenge", 0.6);

    private static final Told OBEY = new Told("obey", "Obeys orders", 0);

    public record News(
            @Key(name = "class", about = "class code") ClassCode code,
            @Key(about = "a unit routed last turn") boolean afterRout,
            @Key(about = "a unit got Revenge last turn") boolean afterRevenge,

            @Key(about = "the general declined a round of a duel")
            boolean unavenged) {}

    private enum Unavenged {
        OBEY,
        ABOVE
    }

    private final Modifier afterRout;
    private final Modifier afterRevenge;
    private final HouseModifiers<News> house;
    private final Rule limitRule;
    private final int least;
    private final int most;
    private final Bands<List<Told>> results;
    private final Unavenged ruling;

    GeneralLost(RuleData data, Troops troops) {
        super("general-lost", "News of the general's fall", troops.form(News.class));
        RuleData news = data.get("generals").get("news");
        this.afterRout = modifier(news, "after-rout");
        this.afterRevenge = modifier(news, "after-revenge");
        this.house = new HouseModifiers<>(news.get("modifiers"), form());
        RuleData limits = news.get("limits");
        this.limitRule = limits.rule();
        this.least = limits.row(2).get(0).integer(-100, 100);
        this.most = limits.row(2).get(1).integer(least, 100);
        Map<String, Told> known = Told.byId(ROUT, OBEY, REVENGE);
        this.results = news.get("results")
                .bands(
                        least,
                        most,
                        row -> row.row(Morale.values().length).stream()
                                .map(cell -> cell.choice(known))
                                .toList());
        this.ruling = data.get("rulings").get("unavenged").choice(Unavenged.class);
    }

    @Override
    public Told resolve(News news, Dice dice, Tally tally) {
        tally.open("unit");
        tally.add(DIE, dice.d6());
        tally.addIf(news.afterRout(), afterRout);
        tally.addIf(news.afterRevenge(), afterRevenge);
        house.addTo(tally, news);
        tally.limit(limitRule, least, most);
        int total = tally.sum();
        int column = news.code().morale().ordinal();
        Told result = results.at(total).get(column);
        if (!news.unavenged()) {
            return result;
        }
        while (ruling == Unavenged.ABOVE && result.equals(REVENGE) && total > least) {
            result = results.at(--total).get(column);
        }
        return result.equals(REVENGE) ? OBEY : result;
    }
}
