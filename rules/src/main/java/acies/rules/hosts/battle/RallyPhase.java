package acies.rules.hosts.battle;

import acies.engine.play.Aim;
import acies.engine.play.Cast;
import acies.engine.play.Decision;
import acies.engine.play.Event;
import acies.engine.play.Order;
import acies.engine.play.Roll;
import acies.engine.play.Verb;
import acies.engine.procedure.Told;
import acies.engine.state.Side;
import acies.rules.hosts.procedure.Rally;
import acies.table.move.Solution;
import acies.table.move.Wish;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Companies out of contact may give up their turn to shed a hit. */
final class RallyPhase extends Phase {
    private static final Verb RALLY = new Verb("rally", "Rally {piece}", Aim.RALLY);
    private static final Event.Kind RALLIES = new Event.Kind("rallies", "A company of {piece} sheds a hit.");

    private RallyPhase(HostsBattle battle, Side side) {
        super(battle, side, "End rallying");
    }

    static @Nullable Decision ask(HostsBattle battle, Side side) {
        RallyPhase phase = new RallyPhase(battle, side);
        return phase.ready().isEmpty() ? null : phase;
    }

    /** Why a company cannot rally, or null. */
    static @Nullable String bar(Battlefield field, Company company) {
        if (field.hits(company) == 0) {
            return "Only a company with a hit can rally.";
        }
        if (field.is(Slots.RALLIED, company)) {
            return "A company tries to rally only once a turn.";
        }
        return field.isEngaged(company)
                ? "A company in contact with the enemy cannot rally."
                : field.book().rolls().rally().ban(rest(field, company));
    }

    private static Rally.Rest rest(Battlefield field, Company company) {
        Table<Company> table = field.table();
        boolean general = false;
        for (Company leader : table.leaders(company.side())) {
            general |= table.has(leader) && table.isWithin(leader, company, 0);
        }
        return new Rally.Rest(company.troops(), general);
    }

    @Override
    @Nullable
    String bar(Company company) {
        return bar(field, company);
    }

    @Override
    public String title() {
        return "Rally";
    }

    @Override
    public String text() {
        return "Pick any company with a hit that should try to shed it. It will not move or shoot this turn.";
    }

    @Override
    public List<Verb> verbs() {
        return List.of(Verb.DONE, RALLY);
    }

    @Override
    public List<List<Company>> groups() {
        return ready().stream().map(List::of).toList();
    }

    @Override
    public List<Order> offersFor(List<? extends Stand> pieces) {
        Order order = Order.of(RALLY, able(pieces));
        return check(order) == null ? List.of(order) : List.of();
    }

    @Override
    public Solution solve(List<? extends Stand> pieces, Wish wish) {
        return Solution.refused("Troops move after the rally phase has ended.");
    }

    @Override
    public @Nullable String check(Order order) {
        String stray = checkParts(order, false, false);
        return stray != null || order.is(Verb.DONE) ? stray : checkCompanies(table.own(order.pieces()));
    }

    @Override
    public List<Roll<?, ?>> forecast(Order order) {
        List<Roll<?, ?>> rolls = new ArrayList<>();
        if (order.is(RALLY)) {
            table.own(order.pieces()).forEach(company -> rolls.add(roll(field, company, rest(field, company))));
        }
        return rolls;
    }

    private static Roll<Rally.Rest, Told> roll(Battlefield field, Company company, Rally.Rest rest) {
        return new Roll<>(field.book().rolls().rally(), rest, company.side(), Cast.of("company", company));
    }

    @Override
    public void apply(Order order) {
        if (!order.is(RALLY)) {
            return;
        }
        for (Company company : table.own(order.pieces())) {
            attempt(battle, company, rest(field, company));
        }
    }

    static void attempt(HostsBattle battle, Company company, Rally.Rest rest) {
        battle.state().set(Slots.RALLIED, company, true);
        if (battle.resolve(roll(battle.field(), company, rest)).equals(Rally.RALLIES)) {
            battle.state().add(Slots.HITS, company, -1);
            battle.tell(RALLIES, company);
        }
    }
}
