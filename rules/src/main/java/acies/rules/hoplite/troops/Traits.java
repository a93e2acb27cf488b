package acies.rules.hoplite.troops;

import acies.engine.form.Key;

/** What holds for a whole army. */
public record Traits(
        @Key(about = "whose army it is", otherwise = "greek")
        People people,

        @Key(about = "the battle is lost with the general") boolean fallsWithGeneral) {}
