package acies.rules.hosts.battle;

import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.procedure.Unasked;
import acies.rules.hosts.procedure.Melee;
import acies.rules.hosts.procedure.Mishap;
import acies.rules.hosts.procedure.Shoot;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;

/** Puts hits on companies, and takes the destroyed ones off. */
record Losses(HostsBattle battle) {
    private static final Event.Kind HIT = new Event.Kind("hit", "Hits on a company of {piece}: now {value}.");
    private static final Event.Kind DESTROYED = new Event.Kind("destroyed", "A company of {piece} is destroyed.");
    private static final Event.Kind TRAPPED = new Event.Kind("trapped", "A company of {piece} has no room to retreat.");
    private static final Event.Kind LEAVES = new Event.Kind("leaves", "A company of {piece} is driven off the table.");
    private static final Event.Kind GENERAL_LOST = new Event.Kind("general-lost", "{piece} is lost.");

    /** All the bouts of a melee are rolled before any takes effect. Returns our lead in hits. */
    int fight(List<Bout> melee) {
        List<Melee.Hits> rolled = new ArrayList<>();
        melee.forEach(bout -> rolled.add(battle.resolve(bout.roll())));
        int lead = 0;
        for (int i = 0; i < melee.size(); i++) {
            inflict(melee.get(i).theirs(), rolled.get(i).byA());
            inflict(melee.get(i).ours(), rolled.get(i).byB());
            lead += rolled.get(i).byA() - rolled.get(i).byB();
        }
        return lead;
    }

    void shoot(Volleys.Volley volley, Roll<Shoot.Volley, Shoot.Hits> roll) {
        int hits = battle.resolve(roll).count();
        if (hits > 0 && volley.target().type().isScythed()) {
            battle.chariots().bolt(volley.target());
            return;
        }
        int spare = inflict(List.of(volley.target()), hits);
        if (spare > 0) {
            inflict(battle.figures.neighbours(volley), spare);
        }
    }

    void trap(Company company) {
        battle.tell(TRAPPED, company);
        inflict(List.of(company), battle.field().book().retreats().trappedHits());
    }

    void driveOff(Company company) {
        remove(company, LEAVES);
    }

    /** Hits fill one company before the next, in the order given. Returns those left over. */
    int inflict(List<Company> companies, int hits) {
        Battlefield field = battle.field();
        int left = hits;
        for (int i = 0; i < companies.size() && left > 0; i++) {
            Company company = companies.get(i);
            if (!field.table().has(company)) {
                continue;
            }
            int room = field.stamina(company) - field.hits(company);
            if (left >= room) {
                remove(company, DESTROYED);
            } else {
                field.state().add(Slots.HITS, company, left);
                battle.tell(HIT, company, null, field.hits(company));
            }
            left -= Math.min(left, room);
        }
        return left;
    }

    /** Each general who rides with the company may be lost with it. */
    private void remove(Company company, Event.Kind how) {
        Table<Company> table = battle.table();
        List<Company> riders = new ArrayList<>(table.leaders(company.side()));
        riders.removeIf(general -> !company.equals(table.host(general)));
        table.remove(company);
        battle.tell(how, company);
        for (Company general : riders) {
            Mishap risk = battle.field().book().rolls().generalLost();
            if (battle.resolve(new Roll<>(risk, new Unasked(), general.side(), Cast.of("general", general)))
                    .equals(Mishap.GENERAL_LOST)) {
                table.remove(general);
                battle.tell(GENERAL_LOST, general);
            }
        }
    }
}
