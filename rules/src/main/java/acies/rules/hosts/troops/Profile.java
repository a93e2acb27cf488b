package acies.rules.hosts.troops;

/** What a condition in the rule data may ask about a company. A special rule that is switched off reads as false. */
public record Profile(
        TroopType type,
        Arm arm,
        boolean heavy,
        boolean light,
        boolean piercing,
        Grade grade,
        boolean barbarian,
        boolean cataphract) {}
