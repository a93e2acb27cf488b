package acies.rules.hosts.battle;

import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.state.Side;
import acies.rules.hosts.procedure.Obedience;
import acies.table.troops.Groups;
import acies.table.troops.Table;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Rolls for the groups that are far from their generals, before anyone moves. */
record Commands(HostsBattle battle) {
    private static final Event.Kind HALF_MOVE = new Event.Kind("half-move", "{piece} are slow to obey.");
    private static final Event.Kind STANDS = new Event.Kind("stands", "{piece} stand waiting for orders.");

    void roll(Side side) {
        Battlefield field = battle.field();
        Table<Company> table = field.table();
        if (table.troops(side, company -> !isInCommand(company)).isEmpty()) {
            return;
        }
        List<Company> free = table.troops(side);
        free.removeIf(company -> field.is(Slots.RALLIED, company));
        for (List<Company> group : Groups.aligned(table, free, (one, other) -> true)) {
            if (group.stream().noneMatch(this::isInCommand)) {
                group.removeIf(field::isEngaged);
                if (!group.isEmpty()) {
                    roll(group);
                }
            }
        }
    }

    void roll(List<Company> group) {
        Company worst = Collections.min(
                group, Comparator.comparing(company -> company.troops().grade()));
        Obedience result = battle.resolve(new Roll<>(
                battle.field().book().rolls().command(), worst.troops(), worst.side(), Cast.of("group", group)));
        group.forEach(company -> battle.state().set(Slots.OBEDIENCE, company, result));
        if (result != Obedience.OBEYS) {
            battle.tell(result == Obedience.STANDS ? STANDS : HALF_MOVE, group, null, 0);
        }
    }

    private boolean isInCommand(Company company) {
        Table<Company> table = battle.table();
        for (Company general : table.leaders(company.side())) {
            if (table.has(general)
                    && commands(general, company)
                    && table.isWithin(general, company, battle.field().book().commandRange())) {
                return true;
            }
        }
        return false;
    }

    /** A legion's general commands only his legion. A unit put under one general heeds only him and the army's. */
    private boolean commands(Company general, Company company) {
        if (general.hasLegion()) {
            return general.sharesLegion(company);
        }
        return !company.isAssigned()
                || general.equals(battle.table().commander(company))
                || general.equals(battle.table().leaders(company.side()).get(0));
    }
}
