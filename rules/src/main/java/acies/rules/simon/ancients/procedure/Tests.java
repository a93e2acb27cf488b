package acies.rules.simon.ancients.procedure;

import acies.engine.data.BadInput;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.form.Form;
import acies.engine.form.Key;
import acies.engine.form.Terms;
import acies.engine.procedure.Modifier;
import acies.engine.procedure.Told;
import acies.rules.simon.ancients.troops.TroopType;
import acies.rules.simon.common.Percentile;
import acies.rules.simon.common.RollUnder;
import acies.rules.simon.common.Survivability;
import org.jspecify.annotations.Nullable;

/** The rolls of the light-troop game that are one d100 under a number. */
public final class Tests {
    public record DriveOff(
            @Key(about = "the defender's Control Factor", max = Percentile.SIDES)
            int control,

            @Key(about = "the cavalry's type") @Nullable TroopType type,

            @Key(name = "enemy.type", about = "the light unit's type") @Nullable
            TroopType enemyType) {
        public DriveOff {
            if ((type != null && !type.isMounted()) || (enemyType != null && !enemyType.isLight())) {
                throw new BadInput("only cavalry drive off, and only light troops are driven off");
            }
        }
    }

    public record Retire(
            @Key(about = "the light unit's Control number", max = Percentile.SIDES)
            int control,

            @Key(about = "its type") @Nullable TroopType type) {
        public Retire {
            if (type != null && !type.isLight()) {
                throw new BadInput("only light troops roll to retire");
            }
        }
    }

    public record Struck(
            @Key(about = "the highest box left, after crossing off the hits", max = Percentile.SIDES)
            int survivability,

            @Key(about = "the unit's type") @Nullable TroopType type) {}

    public record Morale(
            @Key(about = "the unit's morale level", max = Percentile.SIDES)
            int level,

            @Key(about = "inches to its commander", max = FURTHEST)
            double distance,

            @Key(about = "its type") @Nullable TroopType type) {}

    public record Escape(
            @Key(about = "the type of the unit he was with") @Nullable
            TroopType type) {}

    public static final int FURTHEST = 999;

    private final RuleData data;
    private final Percentile d100;
    private final Terms terms;

    Tests(RuleData data, Percentile d100, Terms terms) {
        this.data = data;
        this.d100 = d100;
        this.terms = terms;
    }

    RollUnder<DriveOff> driveOff() {
        RuleData section = data.get("drive-off");
        Rule control = section.rule();
        return new RollUnder<>(
                d100,
                section,
                new RollUnder.Kind<>(
                        "drive-off",
                        "Drive off",
                        Form.of(DriveOff.class, terms),
                        (cavalry, tally) -> tally.add(control, cavalry.control()),
                        new Told("driven-off", "{target} driven off by {unit}", 1),
                        new Told("repulsed", "{unit} repulsed by {target}", -0.5)));
    }

    RollUnder<Retire> retire() {
        RuleData section = data.get("retire");
        Rule control = section.rule();
        return new RollUnder<>(
                d100,
                section,
                new RollUnder.Kind<>(
                        "retire",
                        "Retire",
                        Form.of(Retire.class, terms),
                        (unit, tally) -> tally.add(control, unit.control()),
                        new Told("retires", "{unit} safely back behind the line", 1),
                        new Told("stays-out", "{unit} left out in front", -1)));
    }

    RollUnder<Struck> survive(Survivability sheet) {
        Told failure = new Told("stand-lost", "a stand of {unit} lost", -1);
        return sheet.test(d100, Form.of(Struck.class, terms), Struck::survivability, failure);
    }

    RollUnder<Morale> morale() {
        RuleData section = data.get("morale");
        Rule level = section.rule();
        Modifier anInch = Modifier.of(section.get("modifiers").get("an-inch"));
        return new RollUnder<>(
                d100,
                section,
                new RollUnder.Kind<>(
                        "morale",
                        "Morale",
                        Form.of(Morale.class, terms),
                        (unit, tally) -> {
                            tally.add(level, unit.level());
                            tally.addEach((int) unit.distance(), anInch);
                        },
                        new Told("pass", "the morale of {unit} holds", 1),
                        new Told("fail", "the morale of {unit} fails", -1)));
    }

    RollUnder<Escape> escape() {
        RuleData section = data.get("commander");
        Modifier escapes = Percentile.chance(section.get("escapes"));
        return new RollUnder<>(
                d100,
                section,
                new RollUnder.Kind<>(
                        "commander",
                        "Commander in danger",
                        Form.of(Escape.class, terms),
                        (commander, tally) -> tally.add(escapes.rule(), escapes.value()),
                        new Told("escapes", "the commander escapes", 1),
                        new Told("lost", "the commander is lost", -1)));
    }
}
