package acies.rules.hoplite.procedure;

import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Key;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import acies.rules.hoplite.troops.People;
import acies.rules.hoplite.troops.Personality;
import acies.rules.hoplite.troops.Troops;
import java.util.Arrays;
import java.util.List;

/** The roll for who goes first. */
public final class TurnOrder extends HopliteProcedure<TurnOrder.Rivals, Told> {
    public static final Told A_FIRST = new Told("a", "First move to {a}", 0.2);
    public static final Told AGAIN = new Told("again", "A tie: roll again", 0);

    private static final Told B_FIRST = new Told("b", "First move to {b}", -0.2);

    public record Rival(
            @Key(about = "the general's character", otherwise = "normal")
            Personality character,

            @Key(about = "whose army it is", otherwise = "greek")
            People people) {}

    public record Rivals(Rival a, Rival b) {}

    private final List<Modifier> characters;
    private final HouseModifiers<Rival> house;

    TurnOrder(RuleData generals, Troops troops) {
        super("turn-order", "Who goes first", troops.form(Rivals.class));
        RuleData order = generals.get("turn-order");
        this.characters = Arrays.stream(Personality.values())
                .map(character -> modifier(order, character.id()))
                .toList();
        this.house = new HouseModifiers<>(order.get("modifiers"), troops.form(Rival.class));
    }

    @Override
    public Told resolve(Rivals rivals, Dice dice, Tally tally) {
        int lead = total("a", rivals.a(), dice, tally) - total("b", rivals.b(), dice, tally);
        if (lead == 0) {
            lead = Boolean.compare(
                    rivals.a().people() == People.GREEK, rivals.b().people() == People.GREEK);
        }
        if (lead == 0) {
            return AGAIN;
        }
        return lead > 0 ? A_FIRST : B_FIRST;
    }

    private int total(String who, Rival rival, Dice dice, Tally tally) {
        tally.open(who);
        tally.add(DIE, dice.d6());
        tally.addEach(1, characters.get(rival.character().ordinal()));
        house.addTo(tally, rival);
        return tally.sum();
    }
}
