package acies.rules.spqr.procedure;

import acies.engine.data.Origin;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.table.scenario.Roster;

/** What one order to a group costs. No dice are rolled. */
public final class OrderCost extends SpqrProcedure<OrderCost.Situation, Points> {
    public record Situation(
            @Key(about = "bases across the group's front", min = 1, max = Roster.MOST_PIECES)
            int frontage,

            @Key(about = "ranks", min = 1, max = Roster.MOST_PIECES, otherwise = "1")
            int depth,

            @Key(about = "any of its bases is unformed") boolean unformed,
            @Key(about = "a general or officer is with it") boolean officer,
            @Key(about = "the other player has the tempo") boolean withoutTempo) {}

    private final Modifier formedFrontage;
    private final Modifier unformedFrontage;
    private final Modifier formedGroup;
    private final Modifier officer;
    private final Modifier unformedRank;
    private final Modifier least;
    private final Modifier withoutTempo;
    private final HouseModifiers<Situation> house;

    OrderCost(RuleData data) {
        super("order-cost", "Cost of an order", Form.of(Situation.class, Terms.NONE), Origin.OURS);
        RuleData modifiers = data.get("modifiers");
        formedFrontage = Modifier.of(modifiers.get("formed-frontage"));
        unformedFrontage = Modifier.of(modifiers.get("unformed-frontage"));
        formedGroup = Modifier.of(modifiers.get("formed-group"));
        officer = Modifier.of(modifiers.get("officer"));
        unformedRank = Modifier.of(modifiers.get("unformed-rank"));
        least = new Modifier(data.get("least").rule(), data.get("least").integer(0, 99));
        withoutTempo = new Modifier(
                data.get("without-tempo").rule(), data.get("without-tempo").integer(1, 10));
        house = new HouseModifiers<>(modifiers, form());
    }

    @Override
    public Points resolve(Situation group, Dice dice, Tally tally) {
        return new Points(cost(group, tally), true);
    }

    public int cost(Situation group, Tally tally) {
        tally.open("");
        tally.addEach(group.frontage(), group.unformed() ? unformedFrontage : formedFrontage);
        tally.addIf(!group.unformed() && group.frontage() * group.depth() > 1, formedGroup);
        tally.addIf(group.officer(), officer);
        tally.addEach(group.unformed() ? group.depth() - 1 : 0, unformedRank);
        house.addTo(tally, group);
        tally.limit(least.rule(), least.value(), Integer.MAX_VALUE);
        int cost = tally.sum();
        return group.withoutTempo() ? tally.show(withoutTempo.rule(), cost * withoutTempo.value()) : cost;
    }
}
