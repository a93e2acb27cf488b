package acies.rules.hoplite.procedure;

import acies.engine.data.RuleData;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Tally;
import acies.rules.hoplite.troops.TroopType;

/** The modifiers for a target's shields and horse armour, which shooting and combat each have. */
record Exposure(Modifier armouredFoot, Modifier unarmouredFoot, Modifier barding) {
    Exposure(RuleData section) {
        this(
                HopliteProcedure.modifier(section, "armoured-unshielded"),
                HopliteProcedure.modifier(section, "unarmoured-unshielded"),
                HopliteProcedure.modifier(section, "horse-armour"));
    }

    void add(TroopType target, boolean armoured, boolean unshielded, boolean horseArmour, Tally tally) {
        tally.addIf(unshielded && !target.isMounted(), armoured ? armouredFoot : unarmouredFoot);
        tally.addIf(horseArmour, barding);
    }
}
