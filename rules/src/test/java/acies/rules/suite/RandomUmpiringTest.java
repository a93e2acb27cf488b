package acies.rules.suite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.state.Side;
import acies.record.library.Library;
import acies.record.library.Staging;
import acies.table.troops.Stand;
import acies.table.umpire.Blank;
import acies.table.umpire.Entry;
import acies.table.umpire.Ledger;
import acies.table.umpire.Minute;
import acies.table.umpire.Offices;
import acies.table.umpire.Page;
import acies.table.umpire.Posting;
import acies.table.umpire.Reply;
import acies.table.umpire.Solo;
import acies.table.umpire.Stage;
import acies.table.umpire.Umpire;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Players who tap at random, under every ruleset. */
class RandomUmpiringTest {
    private static final int TAPS = 400;

    private Random random;
    private Dice dice;

    static Stream<String> scenarios() {
        Library library = Library.standard();
        return library.rulesets().stream()
                .flatMap(ruleset -> library.scenarios(ruleset.id()).stream())
                .filter(id -> !id.startsWith("bench"));
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void noTapBreaksAGameAndItsEntriesAloneTellItAgain(String scenario) {
        int seed = scenario.hashCode();
        random = new Random(seed);
        dice = new SeededDice(seed);
        Staging staging = Drills.scenario(scenario).stage(1);
        Solo solo = seed % 2 == 0 ? null : new Solo(Side.B, null, seed);
        Clubroom room = new Clubroom(staging, solo, seed);
        for (int tap = 0;
                tap < TAPS && (room.ledger.open() >= 0 || !room.now().battle().isOver());
                tap++) {
            tap(room);
            if (tap % 20 == 0) {
                show(room.now());
            }
        }
        assertThat(room.now().battle().turn()).isPositive();
        assertThat(room.ledger.minutes().stream()
                        .filter(minute -> minute.status() == Minute.Status.DONE)
                        .count())
                .isGreaterThan(10);
        List<Entry> entries =
                IntStream.range(0, room.size()).mapToObj(room.ledger::entry).toList();
        // On the table turned half round, since where the scenario put anything must make no difference.
        Ledger again =
                Ledger.played(staging.rulebook().rules(), staging.scenario().turned(), solo, entries);
        assertThat(Clubroom.transcript(again)).isEqualTo(Clubroom.transcript(room.ledger));
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void aGameThatIsOftenStoredAndResumedComesToWhatItsEntriesDo(String scenario) {
        random = new Random(scenario.hashCode());
        dice = new SeededDice(2);
        Staging staging = Drills.scenario(scenario).stage(1);
        Clubroom room = new Clubroom(staging, null, 2);
        for (int tap = 0;
                tap < TAPS / 2
                        && (room.ledger.open() >= 0 || !room.now().battle().isOver());
                tap++) {
            tap(room);
            if (tap % 15 == 0) {
                room.ledger =
                        Ledger.resumed(staging.rulebook().rules(), staging.scenario(), null, room.ledger.postings());
            }
        }
        List<Entry> entries =
                room.ledger.postings().stream().map(Posting::entry).toList();
        assertThat(room.ledger.postings())
                .isEqualTo(Ledger.played(staging.rulebook().rules(), staging.scenario(), null, entries)
                        .postings());
    }

    private static <P extends Stand> void show(Umpire<P> umpire) {
        for (Side side : Side.BOTH) {
            umpire.battle().appearance().gauges(side);
            for (P piece : umpire.roster(side)) {
                if (umpire.table().has(piece)) {
                    assertThat(umpire.describe(piece)).isNotBlank();
                    umpire.battle().appearance().look(piece);
                }
            }
        }
    }

    private void tap(Clubroom room) {
        Ledger ledger = room.ledger;
        int open = ledger.open();
        int earlier = Math.max(0, room.size() - 1 - random.nextInt(12));
        List<Page> pages = ledger.pages(earlier);
        if (open >= 0) {
            fill(ledger, open, ledger.entry(open), room.waiting().key());
        } else if (random.nextInt(20) == 0 && ledger.mayStrike(earlier)) {
            ledger.strike(earlier, !ledger.entry(earlier).struck());
        } else if (random.nextInt(10) == 0 && !pages.isEmpty()) {
            fill(ledger, earlier, ledger.entry(earlier), any(pages).key());
        } else {
            fill(ledger, room.size(), choose(room), "");
        }
    }

    private Entry choose(Clubroom room) {
        Stage stage = room.stage();
        Side side = any(Side.BOTH);
        int choice = random.nextInt(20);
        if (choice == 0) {
            return Entry.of(Offices.OVERRULE, side, room.ruler)
                    .with(Map.of(Offices.PIECE, any(room.now().roster(side)).id()));
        }
        String other = any(List.copyOf(room.now().actions().keySet()));
        if (choice < 4 && !other.equals(Offices.FINISH)) {
            return Entry.of(other, side, room.ruler);
        }
        if (stage.actions().isEmpty() || (choice < 11 && !stage.isHeld())) {
            return Entry.of(Offices.NEXT, side, room.ruler);
        }
        Stage.Offer offer = any(stage.actions());
        return Entry.of(offer.action(), offer.side(), room.ruler).with(offer.values());
    }

    private void fill(Ledger ledger, int index, Entry entry, String reopened) {
        Map<String, String> typed = new HashMap<>();
        Page page;
        int known;
        do {
            known = typed.size();
            page = ledger.trial(index, ledger.filled(index, entry, reopened, typed), reopened)
                    .last();
            page.blanks().forEach(blank -> typed.computeIfAbsent(blank.key(), key -> value(blank)));
        } while (typed.size() > known);
        Reply reply = new Reply(
                page.key(), page.options().isEmpty() ? "" : any(page.options()).id(), dice, random.nextBoolean());
        List<Minute> before = List.copyOf(ledger.minutes());
        if (ledger.write(index, ledger.filled(index, entry, reopened, typed), reopened, reply) != null) {
            assertThat(ledger.minutes()).as("a refused tap changes nothing").isEqualTo(before);
        }
    }

    private String value(Blank blank) {
        if (blank.kind() != Blank.Kind.SECRET && !blank.isWanting() && random.nextInt(4) > 0) {
            return blank.value();
        }
        return switch (blank.kind()) {
            case FLAG -> Boolean.toString(random.nextBoolean());
            case COUNT, SECRET, DISTANCE ->
                Integer.toString(blank.min() + random.nextInt(Math.min(12, blank.max() - blank.min() + 1)));
            case CHOICE -> any(blank.options()).id();
            case PIECES ->
                any(blank.pieces()).id()
                        + (blank.max() > 1 && random.nextInt(4) == 0
                                ? "," + any(blank.pieces()).id()
                                : "");
            case TEXT -> "because";
        };
    }

    private <T> T any(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }
}
