package acies.rules.hoplite.battle;

import acies.engine.form.Form;
import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.rules.hoplite.procedure.Casualty;
import acies.rules.hoplite.procedure.Fighter;
import acies.rules.hoplite.procedure.Melee;
import acies.rules.hoplite.procedure.Shooting;
import acies.table.umpire.Blanks;
import acies.table.umpire.Desk;
import acies.table.umpire.Fights;
import acies.table.umpire.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Shooting and combat. */
final class UmpiredCombat extends Chapter {
    private static final String SHOOT = "shoot";
    private static final String SNIPE = "shoot-general";
    private static final String MELEE = "melee";
    private static final String ALONE = "fight-alone";

    private final HopliteUmpire umpire;
    private final Desk desk;
    private final Fights<Unit> fights;

    UmpiredCombat(HopliteUmpire umpire) {
        super(umpire.play);
        this.umpire = umpire;
        this.desk = umpire.desk();
        this.fights = umpire.fights();
    }

    void arrange() {
        umpire.action(SHOOT, "Shooting", this::shoot);
        umpire.action(SNIPE, "Shoot at the general", this::snipe);
        umpire.action(MELEE, "Combat", this::melee);
        umpire.action(ALONE, "Attack a lone general", this::attackGeneral);
        umpire.action(
                "morale", "Morale test", side -> battle.tests.take(desk.pick("unit", "Unit", table.troops(side))));
        umpire.stage(
                "shooting",
                side -> new Stage(
                                side,
                                "Shooting",
                                "Up to " + procedures.shooting().together()
                                        + " bases with the same factor shoot together.")
                        .offer(SHOOT, "Shoot")
                        .offerIf(!lone(side.enemy()).isEmpty(), SNIPE, "Shoot at the general")
                        .idleIf(shooters(side).isEmpty()));
        umpire.stage(
                "combat",
                side -> umpire.withFights(
                                new Stage(
                                        side,
                                        "Combat",
                                        "Every combat on the table fights a round. The morale tests follow when the phase ends."),
                                MELEE)
                        .offer(MELEE, "New combat")
                        .offerIf(!lone(side.enemy()).isEmpty(), ALONE, "Attack a lone general"));
    }

    private List<Unit> lone(Side side) {
        return table.leaders(side).stream()
                .filter(general -> table.has(general) && table.host(general) == null)
                .toList();
    }

    private List<Unit> shooters(Side side) {
        return table.troops(side, unit -> battle.aiming.whyNot(unit) == null);
    }

    private void shoot(Side side) {
        int together = procedures.shooting().together();
        List<Unit> shooters = desk.pick("shooter", "Shooters", shooters(side), together);
        Unit first = shooters.get(0);
        Unit target = desk.pick(
                "target",
                "Target, within " + desk.say(first.card.weapon().range()),
                table.troops(side.enemy(), enemy -> !fights.isEngaged(enemy)));
        int most = Math.min(together, shooters.stream().mapToInt(units::bases).sum());
        int bases = desk.about(first, "").count("bases", "Bases shooting", 1, most, most);
        Shooting.Volley volley = volley(first, target);
        for (Unit other : shooters) {
            desk.refuse(
                    battle.volleys.shootTogether(target, volley, volley(other, target))
                            ? null
                            : "Only bases with the same factor and training shoot together.");
        }
        desk.refuse(measures.shootingBans.against(() -> volley));
        Casualty casualty = battle.resolve(new Roll<>(
                procedures.shooting(),
                volley.by(bases),
                side,
                Cast.of("shooter", shooters).and("target", target)));
        battle.volleys.suffer(target, first, casualty);
    }

    private Shooting.Volley volley(Unit unit, Unit target) {
        Blanks blanks = desk.about(target, "target.");
        return battle.aiming.volley(
                unit,
                target,
                hasShieldlessSide(target) && blanks.tick("unshielded", "Shot from the right or rear"),
                units.ranks(target) > 1,
                blanks.tick("moved-far", "Moved over " + desk.say(measures.movedFar), battle.aiming.movedFar(target)),
                blanks.tick("cover", "In cover"));
    }

    private boolean hasShieldlessSide(Unit unit) {
        return unit.card.shield() && !units.isOpen(unit);
    }

    private void snipe(Side side) {
        Unit general = desk.pick(
                "general", "General, " + desk.say(measures.apart) + " or more from his troops", lone(side.enemy()));
        battle.volleys.snipe(desk.pick("shooter", "Shooters", shooters(side)), general);
    }

    private void attackGeneral(Side side) {
        Unit general = desk.pick("general", "General", lone(side.enemy()));
        Unit attacker = desk.pick(
                "attacker",
                "Attackers",
                table.troops(side, unit -> !units.status(unit).givesGround()));
        battle.loneGenerals.attack(
                general,
                attacker,
                desk.about(general).tick("friend", "Has a friend within " + desk.say(measures.withdrawal)));
    }

    private void melee(Side side) {
        List<Unit> a =
                desk.pick("a", desk.name(side), table.troops(side, unit -> !fights.hasFought(unit)), Melee.MOST_UNITS);
        List<Unit> b = desk.pick(
                "b",
                desk.name(side.enemy()),
                table.troops(side.enemy(), unit -> !fights.hasFought(unit)),
                Melee.MOST_UNITS);
        Melee.Round round = new Melee.Round(fighters("a", a, b), fighters("b", b, a));
        Combat combat = new Combat(a, b);
        engage(round, combat);
        fights.fought(a);
        fights.fought(b);
        Melee.Result result = battle.combats.fight(battle.combats.roll(combat, round), combat);
        if (!result.parts()) {
            engage(round, combat);
        }
    }

    private void engage(Melee.Round round, Combat combat) {
        for (int i = 0; i < combat.a().size(); i++) {
            fights.engage(combat.a().get(i), combat.b().get(round.a().get(i).against() - 1));
        }
        for (int i = 0; i < combat.b().size(); i++) {
            fights.engage(combat.b().get(i), combat.a().get(round.b().get(i).against() - 1));
        }
    }

    private List<Fighter> fighters(String who, List<Unit> own, List<Unit> enemies) {
        List<Fighter> fighters = new ArrayList<>();
        for (Unit unit : own) {
            Blanks blanks = desk.about(unit, Form.numbered(who, fighters.size()) + ".");
            List<String> names = IntStream.range(0, enemies.size())
                    .mapToObj(i -> (i + 1) + ". " + enemies.get(i).name())
                    .toList();
            int against = enemies.size() == 1
                    ? 0
                    : blanks.choice("against", "Touches most", names, Math.max(0, enemies.indexOf(fights.main(unit))));
            Unit enemy = enemies.get(against);
            int usual =
                    enemies.size() == 1 ? battle.combats.squarely(unit, enemy).bases() : units.files(unit);
            int bases = blanks.count("bases", "Bases fighting", 1, units.bases(unit), usual);
            int behind = battle.combats.behind(unit, bases, Math.min(bases, units.files(unit)));
            fighters.add(battle.combats.fighter(
                    unit,
                    bases,
                    behind,
                    blanks.tick("upslope", "Fights uphill"),
                    hasShieldlessSide(enemy) && blanks.tick("shieldless-side", "Strikes the right or rear"),
                    against + 1));
        }
        return fighters;
    }
}
