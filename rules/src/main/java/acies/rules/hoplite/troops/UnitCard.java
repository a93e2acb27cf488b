package acies.rules.hoplite.troops;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.form.Key;
import acies.table.scenario.UnitSpec;
import acies.table.troops.Figure;
import acies.table.troops.Role;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A unit as an army lists it. */
public record UnitCard(
        String name,
        @Key(about = "troop type") TroopType type,

        @Key(name = "class", about = "class code, such as B7C or Y5D2")
        ClassCode code,

        @Key(about = "bases in the unit", min = 1, max = MOST_BASES)
        int bases,

        @Key(about = "the men wear armour") boolean armoured,

        @Key(about = "the men carry shields", otherwise = "true")
        boolean shield,

        @Key(about = "missile weapon", otherwise = "none") Weapon weapon,
        @Key(about = "the horses wear armour") boolean horseArmour,

        @Key(about = "may change between open and normal order")
        boolean changesOrder,

        @Key(about = "the figures drawn on its bases") @Nullable
        Figure figure)
        implements UnitSpec {
    public static final int MOST_BASES = 30;

    public UnitCard {
        type.check(code);
        type.checkHorseArmour(horseArmour);
        if (code.shooting() == 0 && !weapon.equals(Weapon.NONE)) {
            throw new BadInput(
                    "class " + code + ": a unit with a missile weapon needs a shooting ability, such as " + code + "2");
        }
        if (code.shooting() > 0 && weapon.equals(Weapon.NONE)) {
            throw new BadInput("class " + code + " has a shooting ability, so the unit needs a weapon");
        }
        if (changesOrder && type.isClose()) {
            throw new BadInput("close-order troops cannot have changes-order");
        }
    }

    @Override
    public Map<String, Object> parts() {
        return Map.of(
                "morale",
                Words.id(code.morale()),
                "fighting",
                code.fighting(),
                "training",
                Words.id(code.training()),
                "shooting",
                code.shooting());
    }

    public Role role() {
        if (type.isMounted()) {
            return type.isOpen() ? Role.LIGHT_HORSE : Role.HORSE;
        }
        if (type.isOpen()) {
            return Role.LIGHT;
        }
        return weapon.range() > type.charge() ? Role.MISSILE : Role.LINE;
    }

    /** Unless the army says otherwise, troops who live by shooting are drawn with their weapon. */
    public Figure drawnAs() {
        if (figure != null) {
            return figure;
        }
        if (horseArmour) {
            return Figure.CATAPHRACT;
        }
        boolean suits = type.isMounted() == (weapon.figure() == Figure.HORSE_ARCHER);
        return suits && code.shooting() > 0 && role() != Role.LINE ? weapon.figure() : type.figure();
    }
}
