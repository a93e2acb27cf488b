package acies.rules.hosts.troops;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.form.Key;

/** What an umpire is asked about any company. */
public record Troops(
        @Key(about = "troop type") TroopType type,
        @Key(about = "grade", otherwise = "regular") Grade grade,

        @Key(about = "special rule; legion means a legion in lines", otherwise = "none")
        Special special) {
    public Troops {
        if (special.isCataphract() && !type.mayBeCataphract()) {
            throw new BadInput(Words.plain(type.id()) + " cannot be cataphracts, who are heavy cavalry");
        }
    }
}
