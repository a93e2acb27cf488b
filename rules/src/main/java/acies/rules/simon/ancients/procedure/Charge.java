package acies.rules.simon.ancients.procedure;

import acies.engine.form.Key;
import acies.rules.simon.ancients.troops.TroopType;

/** A charge, as a house rule's ban sees it. */
public record Charge(
        @Key(about = "the charging unit's type") TroopType type,

        @Key(name = "enemy.type", about = "the target's type")
        TroopType enemyType,

        @Key(about = "the target is in cover") boolean cover,
        @Key(about = "the target is in rough ground") boolean rough) {}
