package acies.rules.suite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.bots.BotKind;
import acies.bots.Seat;
import acies.engine.dice.SeededDice;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.procedure.Resolution;
import acies.engine.state.Cells;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.record.library.Staging;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.troops.Figure;
import acies.table.troops.Stand;
import acies.table.umpire.Blank;
import acies.table.umpire.Desk;
import acies.table.umpire.Entry;
import acies.table.umpire.Minute;
import acies.table.umpire.Note;
import acies.table.umpire.Offices;
import acies.table.umpire.Reply;
import acies.table.umpire.Umpire;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A table game's situations and dice, given to the umpire, give the same outcomes. For each roll of a battle between
 * bots, the umpire gets the rosters but no places, and is told only what it asks.
 */
class UmpireAgreesTest {
    private static final Set<String> HARM = Set.of(
            "Shaken levels",
            "Routing",
            "Bases",
            "Fighting ability",
            "Disorganised",
            "Times pushed back",
            "Hits",
            "Stands",
            "Boxes crossed off",
            "Tanks on the table",
            "Tanks in the Repair Zone",
            "On the table");

    /** What the lie of the table adds to a result, or what a later phase does, and the umpire is not told of here. */
    private static final Set<String> AFTERMATH = Set.of(
            "cannot-recoil",
            "scatters",
            "cut-down",
            "leaves",
            "cut-off",
            "left-table",
            "trapped",
            "re-forms",
            "side-turn",
            "bolts");

    /** A roll or an order, with the state just before its effects and what was told until the next. */
    private record Moment(Event.Rolled rolled, Map<String, String> cells, List<String> kinds) {}

    private final Map<String, Integer> rolls = new TreeMap<>();
    private int rosters;
    private Clubroom room;
    private Runnable loading;

    @ParameterizedTest
    @CsvSource({
        "chaeronea, melee shoot charge rally",
        "plataea, melee shoot morale",
        "magnesia, melee shoot scythes command",
        "ridge, fire",
        "lechaeum, melee fire drive-off morale"
    })
    void theRollsOfATableGameComeOutTheSame(String scenario, String expected) {
        Staging staging = Drills.scenario(scenario).stage(1);
        room = new Clubroom(staging, null, 1).finish();
        room.now().action("load", "Load", side -> loading.run());
        for (BotKind bot : List.of(BotKind.DRILL, BotKind.RUSH, BotKind.RANDOM)) {
            List<Moment> moments = watch(staging.setup(), bot, 1);
            for (int i = 0; i < moments.size(); i++) {
                Event.Rolled rolled = moments.get(i).rolled();
                if (rolled != null
                        && room.now()
                                .actions()
                                .containsKey(rolled.roll().procedure().id())
                        && !rolled.roll().procedure().id().equals(Offices.DISPUTE)) {
                    check(moments, i);
                }
            }
        }
        assertThat(rolls.keySet()).contains(expected.split(" "));
        assertThat(rosters)
                .as("rosters compared, of %s", rolls)
                .isGreaterThan(
                        rolls.values().stream().mapToInt(Integer::intValue).sum() / 2);
    }

    private static List<Moment> watch(Setup setup, BotKind bot, long seed) {
        List<Moment> moments = new ArrayList<>();
        TableBattle<?> battle = setup.open(new SeededDice(seed));
        battle.start();
        Consumer<Event.Rolled> mark =
                rolled -> moments.add(new Moment(rolled, Cells.of(battle.state()), new ArrayList<>()));
        battle.listen(event -> {
            if (event instanceof Event.Happened happened) {
                moments.get(moments.size() - 1).kinds().add(happened.kind().id());
            } else {
                mark.accept((Event.Rolled) event);
            }
        });
        List<Seat> seats =
                Side.BOTH.stream().map(side -> new Seat(setup, side, bot, seed)).toList();
        for (mark.accept(null); !battle.isOver(); mark.accept(null)) {
            battle.submit(seats.get(battle.decision().side().ordinal()).choose(battle));
        }
        return moments;
    }

    private void check(List<Moment> moments, int at) {
        Roll<?, ?> roll = moments.get(at).rolled().roll();
        // A chariot that has bolted into its own side is reached only by way of the shot.
        if (isPartOfMore(moments, at) || roll.cast().pieces().get(0).side() != roll.side()) {
            return;
        }
        Map<String, String> keys = roll.keys();
        load(
                moments.get(at).cells(),
                Boolean.parseBoolean(keys.get("flanked")) ? roll.cast().pieces().get(0) : null);
        // A lone general's roll speaks for him, but it is his attacker who enters it.
        Side side = roll.procedure().id().equals("fight-alone") ? roll.side().enemy() : roll.side();
        Entry entry = Entry.of(roll.procedure().id(), side, room.ruler);
        Map<String, String> values = new HashMap<>();
        Minute trial;
        int known;
        do {
            known = values.size();
            trial = room.ledger.trial(room.size(), entry.with(values), "");
            trial.last().blanks().forEach(blank -> values.put(blank.key(), answer(blank, roll)));
        } while (values.size() > known);
        assertThat(trial.last().roll())
                .as("%s of %s: %s", keys, roll.cast().pieces(), trial.reason())
                .isNotNull();

        int index = room.size();
        assertThat(room.ledger.write(
                        index, entry.with(values), "", Reply.of(trial.last().key(), faces(moments.get(at)))))
                .isNull();
        assertThat(room.last().notes().stream()
                        .flatMap(UmpireAgreesTest::resolution)
                        .findFirst())
                .as("%s where the table had %s", trial.last().roll().keys(), keys)
                .contains(moments.get(at).rolled().resolution());
        rolls.merge(roll.procedure().id(), 1, Integer::sum);
        compareRosters(moments, at);
    }

    /** The rolls that it triggers are given the table's dice too. */
    private void compareRosters(List<Moment> moments, int at) {
        int next = at + 1;
        while (room.ledger.open() >= 0
                && moments.get(next).rolled() != null
                && room.waiting().roll() != null
                && room.waiting()
                        .roll()
                        .keys()
                        .equals(moments.get(next).rolled().roll().keys())) {
            room.answer("", faces(moments.get(next++)));
        }
        boolean whole = room.ledger.open() < 0
                && moments.subList(at, next).stream()
                        .flatMap(moment -> moment.kinds().stream())
                        .noneMatch(AFTERMATH::contains);
        // Play takes scythed chariots off at the end of the phase, and the umpire at once.
        List<Piece> cast = moments.get(at).rolled().roll().cast().pieces().stream()
                .filter(piece -> ((Stand) piece).badge().figure() != Figure.SCYTHED_CHARIOT)
                .toList();
        List<Map<String, String>> umpired = cast.stream().map(this::harm).toList();
        if (room.ledger.open() >= 0 || room.now().battle().isOver()) {
            room.ledger.strike(room.size() - 1, true);
        }
        if (whole) {
            load(moments.get(next).cells(), null);
            assertThat(umpired)
                    .as(
                            "%s after %s",
                            cast, moments.get(at).rolled().resolution().outcome())
                    .isEqualTo(cast.stream().map(this::harm).toList());
            rosters++;
        }
    }

    private Map<String, String> harm(Piece piece) {
        Map<String, String> roster = new TreeMap<>(room.roster(piece.id()));
        roster.keySet().retainAll(HARM);
        return roster;
    }

    /** Bouts that share a piece are surveyed and rolled as one, which is a single entry to the umpire. */
    private static boolean isPartOfMore(List<Moment> moments, int at) {
        Roll<?, ?> roll = moments.get(at).rolled().roll();
        for (int way : new int[] {-1, 1}) {
            for (int i = at + way;
                    moments.get(i).rolled() != null
                            && moments.get(Math.min(i, i - way)).kinds().isEmpty();
                    i += way) {
                Roll<?, ?> other = moments.get(i).rolled().roll();
                if (other.procedure() == roll.procedure()
                        && !Collections.disjoint(
                                other.cast().pieces(), roll.cast().pieces())) {
                    return true;
                }
            }
        }
        return false;
    }

    private void load(Map<String, String> table, Piece engaged) {
        Umpire<?> umpire = room.now();
        loading = () -> load(umpire, table, engaged);
        room.act("load", Side.A, "", "");
    }

    private static <P extends Stand> void load(Umpire<P> umpire, Map<String, String> table, Piece engaged) {
        Map<String, String> cells = new HashMap<>(table);
        cells.keySet().removeIf(name -> name.matches(".*\\.(x|y|facing|result|cause|rallied|shot|fired|acted)"));
        table.keySet().stream()
                .filter(name -> name.endsWith(".shaken") || name.endsWith(".quarry"))
                .forEach(name -> cells.put(name.replaceAll("\\..*", ".may-rally"), "true"));
        cells.put("a.tempo-points", "9");
        cells.put("b.tempo-points", "9");
        Cells.restore(umpire.battle().state(), cells);
        Cells.restore(umpire.notes(), Map.of());
        if (engaged != null) {
            umpire.fights()
                    .engage(
                            umpire.table().own(engaged),
                            umpire.table().troops(engaged.side().enemy()).get(0));
        }
    }

    /** Blanks bear the keys of the procedure, but for a few that ask something plainer. */
    private static String answer(Blank blank, Roll<?, ?> roll) {
        Map<String, String> keys = roll.keys();
        String key = blank.key().substring(blank.key().indexOf(':') + 1);
        if (blank.kind() == Blank.Kind.PIECES) {
            return Desk.ids(Stream.of(key, key + "2")
                    .flatMap(name -> roll.cast().playing(name).stream())
                    .distinct()
                    .toList());
        }
        if (key.endsWith(".against")) {
            return blank.options().get(Integer.parseInt(keys.get(key)) - 1).id();
        }
        if (key.endsWith(".works")) {
            return Boolean.toString(!keys.get(key.replace("works", "defence")).equals("0"));
        }
        if (key.endsWith(".in-lines")) {
            return Boolean.toString(keys.get(key.replace("in-lines", "special")).equals("legion"));
        }
        return key.equals("firing") && keys.get("barrage").equals("true") ? "0" : keys.getOrDefault(key, blank.value());
    }

    private static String faces(Moment moment) {
        return moment.rolled().resolution().faces().stream()
                .map(face -> Integer.toString(face.value()))
                .collect(Collectors.joining(","));
    }

    private static Stream<Resolution<?>> resolution(Note note) {
        return note instanceof Note.Told told && told.event() instanceof Event.Rolled rolled
                ? Stream.of(rolled.resolution())
                : Stream.empty();
    }
}
