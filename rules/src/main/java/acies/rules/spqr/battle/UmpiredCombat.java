package acies.rules.spqr.battle;

import acies.engine.form.Form;
import acies.engine.play.Roll;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.rules.spqr.procedure.Charge;
import acies.rules.spqr.procedure.Fighter;
import acies.rules.spqr.procedure.Melee;
import acies.rules.spqr.procedure.Shoot;
import acies.table.umpire.Blanks;
import acies.table.umpire.Desk;
import acies.table.umpire.Fights;
import acies.table.umpire.Labels;
import acies.table.umpire.Solo;
import acies.table.umpire.Stage;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Shooting, charges going in, and close combat. */
final class UmpiredCombat extends Chapter {
    private static final String SHOOT = "shoot";
    private static final String CHARGE = "charge";
    private static final String MELEE = "melee";

    private final SpqrUmpire umpire;
    private final RealFigures figures;
    private final Desk desk;
    private final Fights<Base> fights;

    UmpiredCombat(SpqrUmpire umpire, RealFigures figures) {
        super(umpire.play);
        this.umpire = umpire;
        this.figures = figures;
        this.desk = umpire.desk();
        this.fights = umpire.fights();
    }

    void arrange() {
        umpire.action(SHOOT, "Ranged combat", this::shoot);
        umpire.action(CHARGE, "A charge goes in", this::charge);
        umpire.action(MELEE, "Close combat", this::melee);
        umpire.stage(
                "ranged-combat",
                side -> new Stage(side, "Ranged combat", "Bases that share a target shoot together.")
                        .offerIf(!shooters(side).isEmpty(), SHOOT, "Shoot")
                        .idleIf(shooters(side).isEmpty()));
        umpire.stage("charges", this::charges);
        umpire.stage("close-combat", this::closeCombat);
    }

    private List<Base> shooters(Side side) {
        return table.troops(
                side, base -> battle.shooting.isReady(base) && !fights.isEngaged(base) && !fights.hasFought(base));
    }

    private void shoot(Side side) {
        List<Base> able = shooters(side);
        List<Base> shooters = desk.pick("shooter", "Shooters", able, able.size());
        List<Base> targets = desk.pick(
                "target",
                "Target, or two",
                table.troops(side.enemy(), enemy -> status.isStanding(enemy) && !fights.isEngaged(enemy)),
                Shoot.MOST_TARGETS);
        Roll<Shoot.Situation, Shoot.Result> volley = battle.survey.volley(shooters, targets, (target, shooter) -> {
            Blanks blanks = desk.about(target, Form.numbered("target", targets.indexOf(target)) + ".");
            return battle.survey.target(target, blanks.tick("cover", "In cover"), works(blanks));
        });
        volley.situation()
                .targets()
                .forEach(target -> desk.refuse(procedures
                        .shoot()
                        .bans()
                        .against(() -> new Shoot.Pairing(volley.situation().shooter(), target, true))));
        fights.fought(shooters);
        battle.shooting.loose(shooters, targets, volley);
    }

    private static int works(Blanks blanks) {
        return blanks.tick("works", "In works")
                ? blanks.count("defence", "Defence value", 1, Fighter.MOST_DEFENCE, 1)
                : 0;
    }

    private Stage charges(Side side) {
        Stage stage = new Stage(
                side,
                "Charges go in",
                "Move the chargers into contact. Each base that reaches an enemy tests against it.");
        List<Base> chargers = table.troops(
                side, base -> state.is(Slots.CHARGING, base) && !fights.hasFought(base) && !fights.isEngaged(base));
        for (Base base : chargers) {
            Piece target = umpire.notes().get(SpqrUmpire.TARGET, base);
            stage.offer(
                    CHARGE,
                    side,
                    "Charge of " + base.name(),
                    target == null ? Map.of("a", base.id()) : Map.of("a", base.id(), "b", target.id()));
        }
        return stage.idleIf(chargers.isEmpty());
    }

    private List<Base> attackers(Side side) {
        return table.troops(side, base -> status.isStanding(base) && base.type().attacks() && !fights.hasFought(base));
    }

    private void charge(Side side) {
        Base base = desk.pick("a", "Charger", attackers(side));
        Base target = desk.pick("b", "Enemy that it reaches", table.troops(side.enemy(), status::isStanding));
        desk.refuse(battle.charges.unfit(List.of(base)));
        state.set(Slots.CHARGING, base, true);
        fights.fought(List.of(base));
        Charge.Result result = battle.charges.test(base, target, List.of(base));
        battle.charges.shakeHopeless(List.of(base));
        if (result != Charge.Result.FALTERS && status.isStanding(base) && status.isStanding(target)) {
            fights.engage(base, target);
        }
    }

    private Stage closeCombat(Side side) {
        Stage stage = new Stage(
                side, "Close combat", "Each of this side's bases that has an enemy against its front attacks.");
        for (Base defender : table.troops(side.enemy(), enemy -> !fights.hasFought(enemy))) {
            List<Base> attackers = fights.foes(defender);
            attackers.removeIf(
                    base -> !base.type().attacks() || fights.hasFought(base) || !defender.equals(fights.main(base)));
            if (!attackers.isEmpty()) {
                String supports = Desk.ids(
                        attackers.stream().skip(1).limit(Melee.MOST_SUPPORTS).toList());
                stage.offer(
                        MELEE,
                        side,
                        Labels.names(attackers) + " against " + defender.name(),
                        Map.of("a", attackers.get(0).id(), "b", defender.id(), "support", supports));
            }
        }
        return stage.offer(MELEE, "New combat").onLeaving(() -> status.set(Slots.CHARGING, table.army(side), false));
    }

    private void melee(Side side) {
        List<Base> able = attackers(side);
        Base attacker = desk.pick("a", "Attacker", able);
        Base defender = desk.pick("b", "Defender", table.troops(side.enemy(), status::isStanding));
        List<Base> supports = desk.any(
                "support",
                "Supports",
                able.stream().filter(base -> !base.equals(attacker)).toList(),
                Melee.MOST_SUPPORTS);
        Roll<Melee.Situation, Melee.Result> roll = battle.survey.melee(
                attacker,
                defender,
                supports,
                (base, enemy) -> fighter(
                        base,
                        enemy,
                        base.equals(attacker)
                                ? "a"
                                : base.equals(defender) ? "b" : Form.numbered("support", supports.indexOf(base))));
        List<Base> attackers = Stream.concat(
                        Stream.of(attacker),
                        supports.stream().filter(base -> fights.foes(defender).contains(base)))
                .toList();
        CloseCombat.Bout bout = new CloseCombat.Bout(defender, attackers);
        fights.engage(attacker, defender);
        fights.fought(List.of(attacker, defender));
        fights.fought(supports);
        Melee.Result result = battle.resolve(roll);
        status.set(Slots.CHARGING, attackers, false);
        battle.closeCombat.apply(bout, result);
        battle.closeCombat.expend(bout);
        goAfter(attacker);
        goAfter(defender);
    }

    /** A fight that goes on is on the same slope, and nobody in it has just charged. */
    private Fighter fighter(Base base, Base enemy, String who) {
        Blanks blanks = desk.about(base, who + ".");
        boolean goesOn = enemy.equals(state.get(Slots.FOE, base));
        boolean charging = !who.equals("b")
                && !status.isColumn(base)
                && (state.is(Slots.CHARGING, base) || (!goesOn && blanks.tick("charging", "Charged")));
        boolean uphill =
                blanks.tick("uphill", "Uphill", goesOn && umpire.notes().is(SpqrUmpire.UPHILL, base));
        umpire.notes().set(SpqrUmpire.UPHILL, base, uphill);
        return battle.survey.fighter(base, charging, uphill, blanks.tick("flanked", "Flanked"), works(blanks));
    }

    private void goAfter(Base base) {
        Base beaten = status.piece(Slots.BEATEN, base);
        state.set(Slots.BEATEN, base, null);
        if (beaten == null
                || !table.has(beaten)
                || !status.isStanding(base)
                || !base.type().attacks()
                || fights.isEngaged(base)) {
            return;
        }
        Solo solo = umpire.solo(base.side());
        if (status.isRouting(beaten)) {
            if (base.type().mustPursue
                    || desk.about(base)
                            .tick("pursues", "Pursues", solo != null && solo.byTemperament(true, false, false))) {
                figures.pursue(base, beaten);
            }
        } else if (desk.about(base)
                .tick("follows-up", "Follows up", solo != null && solo.byTemperament(true, true, false))) {
            desk.instruct(base, "follow up " + desk.say(measures.followUp));
            state.set(Slots.FOLLOWING_UP, base, true);
            fights.engage(base, beaten);
        }
    }
}
