package acies.rules.hosts.battle;

import acies.engine.form.Form;
import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.rules.hosts.procedure.Contingent;
import acies.rules.hosts.procedure.Melee;
import acies.rules.hosts.procedure.Shoot;
import acies.rules.hosts.troops.Special;
import acies.rules.hosts.troops.Troops;
import acies.table.troops.Table;
import acies.table.umpire.Blanks;
import acies.table.umpire.Desk;
import acies.table.umpire.Fights;
import acies.table.umpire.Solo;
import acies.table.umpire.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shooting, melee and scythed chariots. */
final class UmpiredCombat {
    private static final String SHOOT = "shoot";
    private static final String MELEE = "melee";
    private static final String SCYTHES = "scythes";
    private static final int MOST_BOUTS = 8;

    private final HostsUmpire umpire;
    private final HostsBattle battle;
    private final Battlefield field;
    private final Table<Company> table;
    private final Desk desk;
    private final Fights<Company> fights;

    UmpiredCombat(HostsUmpire umpire) {
        this.umpire = umpire;
        this.battle = umpire.play;
        this.field = battle.field();
        this.table = battle.table();
        this.desk = umpire.desk();
        this.fights = umpire.fights();
    }

    void arrange() {
        umpire.action(SHOOT, "Shooting", this::shoot);
        umpire.action(MELEE, "Melee", this::melee);
        umpire.action(SCYTHES, "Scythed chariot", this::scythes);
        umpire.stage(
                "shoot",
                side -> new Stage(
                                side,
                                "Shoot",
                                "Like companies that share a target roll together. None shoots and charges in one turn.")
                        .offerIf(!shooters(side).isEmpty(), SHOOT, "Shoot")
                        .idleIf(shooters(side).isEmpty()));
        umpire.stage("melee", this::melees);
    }

    private List<Company> shooters(Side side) {
        return table.troops(
                side, company -> ShootingPhase.unready(field, company) == null && !fights.isEngaged(company));
    }

    private List<Company> alike(List<Company> companies) {
        desk.refuse(
                companies.stream()
                                .allMatch(company ->
                                        company.troops().equals(companies.get(0).troops()))
                        ? null
                        : "Pick like companies. Others roll apart from them.");
        return companies;
    }

    private void shoot(Side side) {
        List<Company> able = shooters(side);
        List<Company> shooters = desk.pick("shooter", "Shooters", able, able.size());
        Company first = shooters.get(0);
        Company target = desk.pick(
                "target",
                "Target, within " + desk.say(first.type().missiles().range()),
                table.troops(side.enemy(), enemy -> !fights.isEngaged(enemy)));
        if (desk.about(shooters, "").tick("moved", "Moved this turn")) {
            field.mark(Slots.MOVED, shooters);
        }
        Volleys.Volley volley = new Volleys.Volley(alike(shooters), target);
        Roll<Shoot.Volley, Shoot.Hits> roll =
                new Volleys(field).roll(volley, desk.about(target, "target.").tick("cover", "In cover"));
        desk.refuse(field.book().rolls().shoot().ban(roll.situation()));
        field.mark(Slots.SHOT, shooters);
        battle.losses().shoot(volley, roll);
    }

    private Stage melees(Side side) {
        Stage stage = umpire.withFights(new Stage(side, "Melee", "Both sides fight every melee at once."), MELEE)
                .offer(MELEE, "New melee");
        Side.BOTH.stream()
                .filter(each -> !chariots(each).isEmpty())
                .forEach(each -> stage.offer(SCYTHES, each, "Scythed chariot of " + desk.name(each), Map.of()));
        return stage;
    }

    private List<Company> chariots(Side side) {
        return table.troops(side, company -> company.type().isScythed());
    }

    private void scythes(Side side) {
        Company chariot = desk.pick("attacker", "Chariot", chariots(side));
        Company struck = desk.pick("defender", "Company struck", table.troops(side.enemy()));
        battle.chariots()
                .resolve(List.of(
                        new Chariots.Impact(chariot, List.of(struck), Chariots.attempt(field, chariot, struck))));
    }

    private List<Company> fighters(Side side) {
        return table.troops(side, company -> !company.type().isScythed() && !fights.hasFought(company));
    }

    /** Unlike companies in one melee are bouts of their own, whose hits are counted together. */
    private void melee(Side side) {
        List<Company> own = fighters(side);
        List<Company> enemies = fighters(side.enemy());
        List<Company> a = desk.pick("a", desk.name(side) + " in contact", own, own.size());
        List<Company> b = desk.pick("b", desk.name(side.enemy()) + " in contact", enemies, enemies.size());
        List<Bout> melee = new ArrayList<>();
        boolean more = true;
        for (int i = 0; more && !a.isEmpty() && !b.isEmpty(); i++) {
            more = i < MOST_BOUTS
                    && desk.blanks()
                            .tick(Form.numbered("more", i), "More companies, of another kind, are in this melee");
            melee.add(bout(i, a, b, more || i > 0));
            if (more) {
                a = desk.any(Form.numbered("a", i + 1), "Then, of " + desk.name(side), own);
                b = desk.any(Form.numbered("b", i + 1), "Against, of " + desk.name(side.enemy()), enemies);
            }
        }
        List<Company> ours =
                melee.stream().flatMap(bout -> bout.ours().stream()).distinct().toList();
        List<Company> theirs = melee.stream()
                .flatMap(bout -> bout.theirs().stream())
                .distinct()
                .toList();
        fights.fought(ours);
        fights.fought(theirs);
        int lead = battle.losses().fight(melee);
        Stream.concat(ours.stream(), theirs.stream()).forEach(fights::part);
        if (lead == 0 || retreat(lead > 0 ? theirs : ours, lead > 0 ? ours : theirs)) {
            melee.forEach(bout -> fights.engage(bout.ours(), bout.theirs()));
        }
    }

    private Bout bout(int number, List<Company> a, List<Company> b, boolean mixed) {
        List<Company> ours = worstHitFirst(a);
        List<Company> theirs = worstHitFirst(b);
        Melee.Fight fight = new Melee.Fight(
                contingent(Form.numbered("a", number), ours, mixed),
                contingent(Form.numbered("b", number), theirs, mixed));
        return new Bout(
                new Roll<>(
                        field.book().rolls().melee(),
                        fight,
                        ours.get(0).side(),
                        Cast.of("a", ours).and("b", theirs)),
                ours,
                theirs);
    }

    private List<Company> worstHitFirst(List<Company> companies) {
        return alike(companies).stream()
                .sorted(Comparator.comparingInt(company -> -field.hits(company)))
                .toList();
    }

    private Contingent contingent(String who, List<Company> companies, boolean mixed) {
        Company first = companies.get(0);
        Blanks blanks = desk.about(companies, who + ".");
        int stands = companies.size();
        Troops troops = Legions.troops(first, company -> company.hasLegion() && isInLines(company, blanks));
        boolean charging = !fights.isEngaged(first) && blanks.tick("charging", "Charged");
        boolean cover = blanks.tick("cover", "In cover");
        boolean uphill = blanks.tick("uphill", "Uphill");
        boolean ranked = first.type().isCloseOrderFoot() && troops.special() != Special.LEGION;
        return new Contingent(
                troops,
                stands,
                charging,
                cover,
                uphill,
                field.hits(first),
                blanks.count("supported", "With a rank behind", 0, ranked ? stands : 0, 0),
                blanks.count("flanked", "Hit in flank or rear", 0, stands, 0),
                blanks.count("busy", "Rolling against another enemy", 0, mixed ? stands : 0, 0));
    }

    /** A legion stays as it was last seen. */
    private boolean isInLines(Company company, Blanks blanks) {
        HostsUmpire.Array last = umpire.notes().get(HostsUmpire.ARRAY, company);
        boolean usual = last == HostsUmpire.Array.AS_DEPLOYED
                ? new Legions(field).isInLines(company)
                : last == HostsUmpire.Array.IN_LINES;
        boolean lines = blanks.tick("in-lines", "Legion in lines", usual);
        table.troops(company.side(), company::sharesLegion)
                .forEach(member -> umpire.notes()
                        .set(HostsUmpire.ARRAY, member, lines ? HostsUmpire.Array.IN_LINES : HostsUmpire.Array.DEEP));
        return lines;
    }

    /** True if the two sides are still in contact. */
    private boolean retreat(List<Company> beaten, List<Company> victors) {
        List<Company> losers = beaten.stream().filter(table::has).toList();
        List<Company> winners = victors.stream().filter(table::has).toList();
        if (losers.isEmpty()) {
            return false;
        }
        losers.stream()
                .collect(Collectors.groupingBy(field.book().retreats()::of, TreeMap::new, Collectors.toList()))
                .forEach((distance, some) ->
                        desk.instruct(some, "retreat " + desk.say(distance) + ", with the ranks behind"));
        List<Company> trapped = desk.any("trapped", "No room to retreat", losers);
        List<Company> lost = desk.any("leaves", "Driven off the table", losers);
        lost.forEach(battle.losses()::driveOff);
        trapped.stream().filter(table::has).forEach(battle.losses()::trap);
        if (winners.isEmpty()) {
            return false;
        }
        Solo solo = umpire.solo(winners.get(0).side());
        boolean follows = desk.about(winners, "")
                .tick("follows-up", "Follow up into contact", solo != null && solo.byTemperament(true, true, false));
        if (follows) {
            desk.instruct(winners, "follow up");
        }
        return follows || trapped.size() == losers.size();
    }
}
