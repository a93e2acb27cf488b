package acies.bots;

import acies.bots.script.Drill;
import acies.bots.script.Hold;
import acies.bots.script.Rush;
import acies.bots.script.ScriptedBot;
import acies.bots.search.SearchBot;
import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.dice.Dice;
import acies.table.game.Setup;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The computer players there are. */
public enum BotKind {
    RANDOM("Gives any legal order at all"),
    RUSH("Sends everything at the nearest enemy"),
    HOLD("Stands, shoots and rallies"),
    DRILL("Keeps its line, screens with light troops and picks its fights by the odds"),
    SEARCH_EASY("Plans each turn, after a glance at how it may go"),
    SEARCH("Plans each turn by fighting it out many times in its head"),
    SEARCH_HARD("Plans each turn with three times the thought");

    /** The default level's work for one turn, in turns played out. */
    private static final int WORK = 2000;

    private final String description;

    BotKind(String description) {
        this.description = description;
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
    public Bot create(Setup setup, Dice dice) {
        return create(setup, dice, null);
    }

    Bot create(Setup setup, Dice dice, @Nullable Duration deadline) {
        return switch (this) {
            case RANDOM -> new RandomBot(dice);
            case RUSH -> new ScriptedBot(new Rush(), dice);
            case HOLD -> new ScriptedBot(new Hold(), dice);
            case DRILL -> new ScriptedBot(new Drill(), dice);
            case SEARCH_EASY -> new SearchBot(setup, dice, WORK / 10, deadline);
            case SEARCH -> new SearchBot(setup, dice, WORK, deadline);
            case SEARCH_HARD -> new SearchBot(setup, dice, WORK * 3, deadline);
        };
    }
}
