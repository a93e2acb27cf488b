package acies.table.umpire;

import acies.engine.data.BadInput;
import acies.engine.play.Order;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.table.game.TableBattle;
import acies.table.scenario.Objective;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What an umpire does under any rules. */
public final class Offices<P extends Stand> {
    public static final String BEGIN = "begin";
    public static final String NEXT = "next";
    public static final String OVERRULE = "overrule";
    public static final String DISPUTE = "dispute";
    public static final String FINISH = "finish";
    public static final String JOIN = "join";
    public static final String ORDERS = "orders";
    /** The key of the piece to be overruled. Without it, the side's own values are. */
    public static final String PIECE = "piece";

    private final Umpire<P> umpire;
    private final TableBattle<P> battle;
    private final Table<P> table;
    private final Desk desk;

    Offices(Umpire<P> umpire) {
        this.umpire = umpire;
        this.battle = umpire.battle();
        this.table = umpire.table();
        this.desk = umpire.desk();
    }

    void arrange() {
        umpire.action(BEGIN, "Before the battle", side -> battle.start());
        umpire.action(NEXT, "Next phase", side -> battle.submit(Order.DONE));
        umpire.action(OVERRULE, "Overrule", this::overrule);
        umpire.action(DISPUTE, "The 50% rule", side -> dispute());
        umpire.action(FINISH, "End the battle", side -> finish());
        umpire.action(ORDERS, "Orders", this::orders);
        if (!table.leaders(Side.A).isEmpty() || !table.leaders(Side.B).isEmpty()) {
            umpire.action(JOIN, "A leader joins or leaves", this::join);
        }
        battle.judgeGroundBy(this::isOn);
    }

    private void overrule(Side side) {
        List<P> named = Desk.named(desk.hearing().values.getOrDefault(PIECE, ""), umpire.roster(side));
        P piece = named.isEmpty() ? null : named.get(0);
        List<Track> tracks = piece == null ? umpire.tracks(side) : umpire.tracks(piece);
        Blanks blanks = new Blanks(desk, piece, "");
        Map<Track, Integer> changes = new LinkedHashMap<>();
        for (Track track : tracks) {
            int value = track.ask(blanks);
            if (value != track.get().getAsInt()) {
                changes.put(track, value);
            }
        }
        String why = blanks.text("why", "Why, for the log");
        changes.forEach((track, value) -> {
            String old = track.said();
            track.set().accept(value);
            desk.log(
                    side,
                    "Overruled: " + (piece == null ? desk.name(side) : piece.name()) + ", " + track.label() + ": " + old
                            + " to " + track.said() + ".");
        });
        if (!why.isEmpty()) {
            desk.log(side, why);
        }
    }

    private void dispute() {
        String about = desk.blanks().text("about", "What is disputed, for the log");
        Side winner = umpire.dispute();
        desk.hearing()
                .notes
                .add(new Note.Said(
                        "The dispute goes to " + desk.name(winner) + (about.isEmpty() ? "." : ": " + about),
                        winner,
                        true));
    }

    private void finish() {
        List<String> ways = List.of(
                "On points, as at nightfall",
                "The first side concedes",
                "The second side concedes",
                "Drawn by agreement");
        int way = desk.blanks().choice("how", "Result (" + desk.name(Side.A) + " are the first side)", ways, 0);
        switch (way) {
            case 0 -> battle.end(umpire.leader(), Verdict.Cause.POINTS);
            case 1 -> battle.end(Side.B, Verdict.Cause.CONCEDED);
            case 2 -> battle.end(Side.A, Verdict.Cause.CONCEDED);
            default -> battle.end(null, Verdict.Cause.AGREED);
        }
    }

    private void join(Side side) {
        P leader = desk.pick(
                "leader",
                "Leader",
                table.leaders(side).stream().filter(table::has).toList());
        List<P> hosts = desk.any("host", "Joins (nobody, if he rides alone)", table.troops(side), 1);
        if (hosts.isEmpty()) {
            table.place(leader, table.box(leader));
            desk.log(side, leader.name() + " rides alone.");
        } else {
            umpire.join(leader, hosts.get(0));
        }
    }

    private void orders(Side side) {
        Solo solo = umpire.solo(side);
        if (solo == null) {
            throw new BadInput("A player gives that side its orders.");
        }
        Map<Integer, List<P>> units = umpire.roster(side).stream()
                .filter(piece -> !piece.isLeader() && table.has(piece) && umpire.isFree(piece))
                .collect(Collectors.groupingBy(piece -> piece.badge().unit(), LinkedHashMap::new, Collectors.toList()));
        Map<List<P>, Intent> intents = new LinkedHashMap<>();
        for (List<P> group : units.values()) {
            P lead = group.get(0);
            int range = lead.role() == Role.LINE || lead.role() == Role.HORSE
                    ? 0
                    : battle.tactics().range(lead);
            int span = range > 0 ? range : battle.tactics().reach(lead);
            boolean near = span > table.ground().table().bound()
                    || desk.blanks()
                            .tick(lead.id() + ":near", Labels.names(group) + ": an enemy within " + desk.say(span));
            intents.put(
                    group, solo.intent(lead, range > 0, near, group.stream().anyMatch(umpire::isWorn), battle.turn()));
        }
        desk.confirm(ORDERS, "What " + desk.name(side) + " can see");
        intents.forEach(umpire::order);
        if (intents.isEmpty()) {
            desk.log(side, "No group is free to take an order.");
        }
    }

    private boolean isOn(Objective objective, List<? extends Stand> pieces) {
        Side side = pieces.get(0).side();
        String who = pieces.size() == table.army(side).size() ? "troops of " + desk.name(side) : Labels.names(pieces);
        return desk.whether(
                "objective", "Objective", "Do " + who + ", not in flight, stand on " + objective.ground() + "?");
    }
}
