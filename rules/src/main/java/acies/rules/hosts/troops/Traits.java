package acies.rules.hosts.troops;

import acies.engine.form.Key;

/** What holds for a whole army. */
public record Traits(
        @Key(about = "every company has the charge die, but none rallies")
        boolean barbarian) {}
