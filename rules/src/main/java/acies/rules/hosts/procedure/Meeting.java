package acies.rules.hosts.procedure;

import acies.engine.form.Key;
import acies.rules.hosts.troops.Profile;

/** A company and the enemy that it would charge or shoot at: what a ban may ask. */
public record Meeting(
        @Key(inline = true) Profile own,
        Profile enemy,
        @Key(name = "enemy.cover") boolean enemyCover) {}
