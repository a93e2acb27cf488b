package acies.rules.hosts.battle;

import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.rules.hosts.procedure.Contingent;
import acies.rules.hosts.procedure.Melee;
import acies.rules.hosts.troops.Troops;
import acies.table.troops.Groups;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Sorts the companies in contact into bouts. */
final class Bouts {
    private record Fighter(
            Company company, List<Company> foes, Troops troops, boolean charging, boolean cover, boolean flanked) {}

    /** Two companies of which at least one rolls against the other. */
    private record Link(Fighter ours, Fighter theirs) {
        Link reversed() {
            return new Link(/* ours= */ theirs, /* theirs= */ ours);
        }
    }

    private final Battlefield field;
    private final Legions legions;

    private Bouts(Battlefield field) {
        this.field = field;
        this.legions = new Legions(field);
    }

    /** The bouts that some companies of one side are in. Scythed chariots are in none. */
    static List<Bout> of(Battlefield field, List<Company> companies) {
        return new Bouts(field).survey(companies);
    }

    private List<Bout> survey(List<Company> companies) {
        List<Link> links = new ArrayList<>();
        for (Company company : companies) {
            List<Company> foes = foes(company);
            Fighter ours = foes.isEmpty() ? null : fighter(company, foes);
            for (int i = 0; ours != null && i < foes.size(); i++) {
                Fighter theirs = fighter(foes.get(i), foes(foes.get(i)));
                if (rollsAgainst(ours, theirs) || rollsAgainst(theirs, ours)) {
                    links.add(new Link(ours, theirs));
                }
            }
        }
        List<Bout> bouts = new ArrayList<>();
        Groups.connected(
                        links,
                        (one, other) ->
                                fightAsOne(one.ours(), other.ours()) && fightAsOne(one.theirs(), other.theirs()))
                .forEach(joined -> bouts.add(bout(joined)));
        return bouts;
    }

    private List<Company> foes(Company company) {
        List<Company> foes = field.foes(company);
        foes.removeIf(foe -> foe.type().isScythed() || company.type().isScythed());
        return foes;
    }

    private Fighter fighter(Company company, List<Company> foes) {
        boolean flanked = false;
        for (Company foe : foes) {
            flanked |= field.fronting(company, foe) == 0;
        }
        return new Fighter(
                company,
                foes,
                legions.troops(company),
                field.is(Slots.CHARGED, company),
                field.inCover(company),
                flanked);
    }

    private boolean rollsAgainst(Fighter fighter, Fighter enemy) {
        return !fighter.foes().isEmpty()
                && field.opponent(fighter.company(), fighter.foes()).equals(enemy.company());
    }

    private boolean fightAsOne(Fighter one, Fighter other) {
        return one.charging() == other.charging()
                && one.cover() == other.cover()
                && one.troops().equals(other.troops())
                && field.table().isWithin(one.company(), other.company(), 0);
    }

    private Bout bout(List<Link> links) {
        List<Link> reversed = new ArrayList<>(links.size());
        links.forEach(link -> reversed.add(link.reversed()));
        List<Company> ours = new ArrayList<>();
        List<Company> theirs = new ArrayList<>();
        Melee.Fight fight = new Melee.Fight(contingent(links, ours), contingent(reversed, theirs));
        Cast cast = Cast.of("a", ours).and("b", theirs);
        return new Bout(
                new Roll<>(field.book().rolls().melee(), fight, ours.get(0).side(), cast), ours, theirs);
    }

    /** Describes our side of the links, and lists its companies: the worst hit first, then those hit in the flank. */
    private Contingent contingent(List<Link> links, List<Company> companies) {
        int supported = 0;
        int flanked = 0;
        int rolling = 0;
        List<Link> sorted = new ArrayList<>(links);
        sorted.sort(Comparator.comparingInt(
                link -> -2 * field.hits(link.ours().company()) - (link.ours().flanked() ? 1 : 0)));
        for (Link link : sorted) {
            Fighter fighter = link.ours();
            if (!companies.contains(fighter.company())) {
                companies.add(fighter.company());
            }
            if (rollsAgainst(fighter, link.theirs())) {
                rolling++;
                flanked += fighter.flanked() ? 1 : 0;
                supported += !fighter.flanked() && field.isSupported(fighter.company()) ? 1 : 0;
            }
        }
        Link middle = links.get(links.size() / 2);
        Fighter any = middle.ours();
        return new Contingent(
                any.troops(),
                companies.size(),
                any.charging(),
                any.cover(),
                field.table().isUphill(any.company(), middle.theirs().company()),
                field.hits(companies.get(0)),
                supported,
                flanked,
                companies.size() - rolling);
    }
}
