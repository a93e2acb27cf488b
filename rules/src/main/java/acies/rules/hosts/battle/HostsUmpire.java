package acies.rules.hosts.battle;

import acies.engine.data.Words;
import acies.engine.state.EnumSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.rules.hosts.procedure.Obedience;
import acies.rules.hosts.procedure.Rally;
import acies.rules.hosts.troops.Special;
import acies.rules.hosts.troops.TroopType;
import acies.table.scenario.Scenario;
import acies.table.umpire.Desk;
import acies.table.umpire.Fights;
import acies.table.umpire.Labels;
import acies.table.umpire.Offices;
import acies.table.umpire.Stage;
import acies.table.umpire.Track;
import acies.table.umpire.Umpire;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The turn as it is umpired, and the rosters. */
public final class HostsUmpire extends Umpire<Company> {
    enum Array {
        AS_DEPLOYED,
        IN_LINES,
        DEEP
    }

    private static final Layout NOTES = Fights.LAYOUT.extend();
    static final EnumSlot<Piece, Array> ARRAY = NOTES.choice(Piece.class, "array", Array.class);

    private static final String RALLY = "rally";
    private static final String COMMAND = "command";

    final HostsBattle play;
    private final Battlefield field;

    private HostsUmpire(HostsBattle play, Desk desk) {
        super(play, desk, NOTES);
        this.play = play;
        this.field = play.field();
    }

    public static HostsUmpire of(Book book, Scenario scenario, Desk desk) {
        List<Company> pieces = Labels.numbered(Muster.pieces(book, scenario), Company::labelled);
        return new HostsUmpire(new HostsBattle(book, scenario, pieces, NO_DICE), desk);
    }

    @Override
    protected void arrange() {
        play.figures = new RealFigures(play, desk());
        skip("deploy", "face", "command");
        action(RALLY, "Rally", this::rally);
        action(COMMAND, "Command roll", this::command);
        stage("rally", this::rallying);
        stage(
                "move",
                side -> moves(
                                side,
                                "Move and charge",
                                "A group over " + desk().say(field.book().commandRange())
                                        + " from its general rolls before it moves. A wheel or turn slows all but light troops.")
                        .offer(COMMAND, "Command roll")
                        .offerIf(
                                table().leaders(side).stream().anyMatch(table()::has),
                                Offices.JOIN,
                                "A general joins or leaves"));
        new UmpiredCombat(this).arrange();
    }

    private Stage rallying(Side side) {
        Stage stage = new Stage(side, "Rally", "A company out of contact may give up its turn to try to shed a hit.");
        List<Company> hurt = table().troops(side, this::mayRally);
        hurt.forEach(company -> stage.offer(RALLY, side, "Rally " + company.name(), Map.of("company", company.id())));
        return stage.idleIf(hurt.isEmpty());
    }

    private boolean mayRally(Company company) {
        return isWorn(company) && !field.is(Slots.RALLIED, company) && !fights().isEngaged(company);
    }

    private void rally(Side side) {
        Company company = desk().pick("company", "Company", table().troops(side, this::mayRally));
        boolean general = table().leaderWith(company) != null
                || (table().leaders(side).stream().anyMatch(table()::has)
                        && desk().about(company, "").tick("general", "A general touches it"));
        RallyPhase.attempt(play, company, new Rally.Rest(company.troops(), general));
    }

    private void command(Side side) {
        List<Company> free = table().troops(side, this::isFree);
        new Commands(play).roll(desk().pick("group", "Group", free, free.size()));
    }

    @Override
    public String describe(Company company) {
        if (company.isLeader()) {
            return "General; move " + desk().say(field.book().paces().general());
        }
        TroopType type = company.type();
        Special special = company.troops().special();
        return type.text() + ", " + Words.id(company.troops().grade())
                + (special == Special.NONE ? "" : ", " + Words.plain(Words.id(special))) + "; falls to "
                + field.stamina(company) + "; move " + desk().say(type.move())
                + (type.shoots() ? ", range " + desk().say(type.missiles().range()) : "");
    }

    @Override
    public List<Track> tracks(Company company) {
        List<Track> tracks = presence(company);
        if (!company.isLeader()) {
            tracks.addAll(List.of(
                    Track.of("Hits", play.state(), Slots.HITS, company, 0, field.stamina(company) - 1),
                    Track.of("Tried to rally this turn", play.state(), Slots.RALLIED, company),
                    Track.of("Has shot this turn", play.state(), Slots.SHOT, company),
                    Track.of("Command roll", play.state(), Slots.OBEDIENCE, company)));
        }
        return tracks;
    }

    @Override
    public List<Track> tracks(Side side) {
        return List.of();
    }

    @Override
    public @Nullable Side leader() {
        return new Victory(field).leader();
    }

    /** A legion's general has nothing to command once his legion is gone. */
    @Override
    public int survivors(Company company) {
        boolean idle = company.isLeader()
                && company.hasLegion()
                && table().army(company.side()).stream()
                        .noneMatch(other -> company.sharesLegion(other) && !table().isGone(other));
        return idle ? 0 : super.survivors(company);
    }

    @Override
    protected boolean isFree(Company company) {
        return super.isFree(company)
                && !field.is(Slots.RALLIED, company)
                && play.state().get(Slots.OBEDIENCE, company) != Obedience.STANDS;
    }

    @Override
    protected boolean isWorn(Company company) {
        return field.hits(company) > 0
                && field.book().rolls().rally().ban(new Rally.Rest(company.troops(), false)) == null;
    }
}
