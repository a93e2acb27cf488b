package acies.rules.hosts.battle;

import acies.engine.play.Aim;
import acies.engine.play.Cast;
import acies.engine.play.Choice;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Order;
import acies.engine.play.Step;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.table.geometry.Box;
import acies.table.geometry.Facing;
import acies.table.move.March;
import acies.table.troops.Groups;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The melees at the end of a side's turn, and the following up. */
final class Fighting {
    private static final Verb FOLLOW_UP = new Verb("follow-up", "Follow up", Aim.FOLLOW_UP);
    private static final Verb STAND = new Verb("stand", "Hold this ground", Aim.STAND);
    private static final Event.Kind FOLLOWS = new Event.Kind("follows-up", "{piece} follow up.");
    private static final Event.Kind FACES = new Event.Kind("faces", "A company of {piece} turns to face {other}.");

    private final HostsBattle battle;
    private final Battlefield field;
    private final Table<Company> table;
    private final Step followUp;

    Fighting(HostsBattle battle) {
        this.battle = battle;
        this.field = battle.field();
        this.table = battle.table();
        this.followUp = battle.question("follow-up", task -> followUp(task.piece()));
    }

    /** A company that is fought only in flank or rear turns to face, if there is room. */
    void turnToFace(Side side) {
        for (Company company : table.troops(side)) {
            List<Company> foes = field.foes(company);
            if (foes.isEmpty() || field.fronting(company, field.opponent(company, foes)) > 0) {
                continue;
            }
            Box own = table.box(company);
            Box enemy = table.box(foes.get(0));
            for (double aside : new double[] {0, enemy.aside(own.centre())}) {
                Box turned = own.movedTo(
                        enemy.point(enemy.halfDepth() + own.halfDepth(), aside), Facing.opposite(enemy.facing()));
                if (table.hasRoom(company, turned)) {
                    table.place(company, turned);
                    battle.tell(FACES, company, foes.get(0), 0);
                    break;
                }
            }
        }
    }

    /** All are surveyed before any is rolled, since they are fought at once. Bouts that share a company are one melee. */
    void fight(Side side) {
        battle.chariots().strike();
        List<Bout> bouts = Bouts.of(field, table.troops(side));
        if (bouts.isEmpty()) {
            return;
        }
        Retreating retreating = new Retreating(battle, bouts);
        List<Company> victors = new ArrayList<>();
        for (List<Bout> melee : Groups.connected(bouts, Bout::sharesCompanyWith)) {
            int lead = battle.losses().fight(melee);
            if (lead != 0) {
                retreating.retreat(retreating.survivors(melee, lead < 0));
                List<Company> winners = retreating.survivors(melee, lead > 0);
                winners.forEach(winner -> field.state().set(Slots.FOLLOWS, winner, winners.get(0)));
                victors.addAll(0, winners.subList(0, Math.min(1, winners.size())));
            }
        }
        victors.forEach(followUp::push);
    }

    private @Nullable Decision followUp(Company first) {
        List<Company> winners = table.troops(
                first.side(),
                company -> first.equals(field.state().get(Slots.FOLLOWS, company)) && !field.isEngaged(company));
        if (winners.isEmpty()) {
            return null;
        }
        return new Choice(
                        first.side(),
                        "Follow up",
                        () -> Cast.names(winners)
                                + " won the melee. They may press on, which is not a charge, or hold their ground.")
                .offer(Order.of(FOLLOW_UP, winners), () -> follow(winners))
                .offer(Order.of(STAND, winners), () -> {});
    }

    /** Each goes straight ahead with the ranks behind it, as far as it would have retreated. */
    private void follow(List<Company> winners) {
        List<Company> moved = new ArrayList<>();
        List<List<Company>> files = new ArrayList<>();
        for (Company winner : winners) {
            if (!moved.contains(winner)) {
                files.add(Retreating.file(field, winner, moved));
            }
        }
        for (List<Company> file : files) {
            March march = new March(table, file);
            march.go(Leg.ahead(field.book().retreats().of(file.get(0))), field::slipsThrough);
            march.commit();
        }
        battle.tell(FOLLOWS, moved, null, 0);
        battle.chariots().strike();
    }
}
