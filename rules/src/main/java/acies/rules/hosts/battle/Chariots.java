package acies.rules.hosts.battle;

import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Leg;
import acies.engine.play.Roll;
import acies.engine.procedure.Told;
import acies.engine.procedure.Unasked;
import acies.engine.state.Side;
import acies.rules.hosts.procedure.Mishap;
import acies.rules.hosts.procedure.Scythes;
import acies.table.geometry.Facing;
import acies.table.move.March;
import acies.table.move.Stop;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scythed chariots and their like, which break up a formation and kill nobody. */
record Chariots(HostsBattle battle) {
    private static final Event.Kind SPENT = new Event.Kind("spent", "A stand of {piece} is spent, and is no loss.");
    private static final Event.Kind BOLTS = new Event.Kind("bolts", "A stand of {piece} bolts.");

    /** A chariot in contact, with all that it touches, corners included. The company that it struck is first. */
    record Impact(Company chariot, List<Company> touched, Roll<Scythes.Attempt, Told> roll) {}

    /** The impacts of those among some companies that are scythed and in contact. */
    static List<Impact> impacts(Battlefield field, List<Company> companies) {
        List<Impact> impacts = new ArrayList<>(0);
        for (Company company : companies) {
            List<Company> foes =
                    company.type().isScythed() && field.table().has(company) ? field.foes(company) : List.of();
            if (!foes.isEmpty()) {
                impacts.add(impact(field, company, field.opponent(company, foes)));
            }
        }
        return impacts;
    }

    private static Impact impact(Battlefield field, Company chariot, Company struck) {
        List<Company> touched = field.table().within(chariot, 0, struck.side());
        touched.remove(struck);
        touched.add(0, struck);
        return new Impact(chariot, touched, attempt(field, chariot, struck));
    }

    static Roll<Scythes.Attempt, Told> attempt(Battlefield field, Company chariot, Company struck) {
        return new Roll<>(
                field.book().rolls().scythes(),
                new Scythes.Attempt(struck.type()),
                struck.side().enemy(),
                Cast.of("attacker", chariot).and("defender", struck));
    }

    /** Every chariot in contact makes its attempt, whichever side moved. All strike at once. */
    void strike() {
        List<Impact> impacts = impacts(battle.field(), battle.table().army(Side.A));
        impacts.addAll(impacts(battle.field(), battle.table().army(Side.B)));
        resolve(impacts);
    }

    void resolve(List<Impact> impacts) {
        List<Company> broken = new ArrayList<>(0);
        for (Impact impact : impacts) {
            if (battle.resolve(impact.roll()).equals(Scythes.BREAKS)) {
                broken.addAll(impact.touched());
            }
            spend(impact.chariot());
        }
        if (!broken.isEmpty()) {
            battle.figures.open(broken);
        }
    }

    /** Nobody is killed, so a general who rode with it is left standing. */
    private void spend(Company chariot) {
        battle.table().remove(chariot);
        battle.tell(SPENT, chariot);
    }

    /** It runs a full move, at the nearest of its own side or else straight ahead, and tries its scythes on what it meets. */
    void bolt(Company chariot) {
        Told way = battle.resolve(new Roll<>(
                battle.field().book().rolls().bolt(), new Unasked(), chariot.side(), Cast.of("chariot", chariot)));
        Impact impact = battle.figures.bolt(chariot, way.equals(Mishap.OWN_SIDE));
        if (impact == null) {
            spend(chariot);
        } else {
            resolve(List.of(impact));
        }
    }

    @Nullable
    Impact run(Company chariot, boolean atOwnSide) {
        Table<Company> table = battle.table();
        int bearing = table.facing(chariot);
        if (atOwnSide) {
            Company friend = table.nearest(
                    chariot, chariot.side(), other -> !other.type().isScythed());
            bearing = friend == null
                    ? table.home(chariot.side())
                    : table.centre(chariot).bearingTo(table.centre(friend));
        }
        March march = new March(table, List.of(chariot));
        if (Math.abs(Facing.between(march.facing(), bearing)) > Facing.QUARTER) {
            march.take(Leg.turn(Facing.HALF));
        }
        Stop stop = march.go(
                march.toward(bearing, chariot.type().move()),
                (mover, other) -> table.own(other).type().isScythed());
        march.commit();
        battle.tell(BOLTS, chariot);
        Company struck = stop.troops() == null ? null : table.own(stop.troops());
        return struck == null || struck.type().isScythed() ? null : impact(battle.field(), chariot, struck);
    }
}
