package acies.bots;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.dice.Dice;
import java.util.function.Function;

/** The computer players there are. */
public enum BotKind {
    RANDOM("Gives any legal order at all", RandomBot::new),
    RUSH("Sends everything at the nearest enemy", dice -> new ScriptedBot(new Rush(), dice)),
    HOLD("Stands, shoots and rallies", dice -> new ScriptedBot(new Hold(), dice)),
    DRILL(
            "Keeps its line, screens with light troops and picks its fights by the odds",
            dice -> new ScriptedBot(new Drill(), dice));

    private final String description;
    private final Function<Dice, Bot> maker;

    BotKind(String description, Function<Dice, Bot> maker) {
        this.description = description;
        this.maker = maker;
    }

    public static BotKind named(String id) {
        BotKind kind = Words.byId(BotKind.class).get(Words.id(id));
        if (kind == null) {
            throw new BadInput(
                    Words.unknown("bot", id, Words.byId(BotKind.class).keySet()));
        }
        return kind;
    }

    public String id() {
        return Words.id(this);
    }

    public String description() {
        return description;
    }

    /** The dice are the bot's own, for its whims. */
    public Bot create(Dice dice) {
        return maker.apply(dice);
    }
}
