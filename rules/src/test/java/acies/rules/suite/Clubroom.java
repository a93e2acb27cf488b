package acies.rules.suite;

import static org.assertj.core.api.Assertions.assertThat;

import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.engine.play.Event;
import acies.engine.state.Side;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.record.library.Staging;
import acies.table.troops.Stand;
import acies.table.umpire.Blank;
import acies.table.umpire.Entry;
import acies.table.umpire.Ledger;
import acies.table.umpire.Minute;
import acies.table.umpire.Note;
import acies.table.umpire.Offices;
import acies.table.umpire.Page;
import acies.table.umpire.Reply;
import acies.table.umpire.Ruler;
import acies.table.umpire.Solo;
import acies.table.umpire.Stage;
import acies.table.umpire.Track;
import acies.table.umpire.Umpire;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An umpired game, used as the page uses it. */
public final class Clubroom {
    public final Staging staging;
    public final Ruler ruler;
    public Ledger ledger;
    private final Dice dice;

    public Clubroom(Staging staging, Solo solo, long seed) {
        this.staging = staging;
        this.ruler = Ruler.usual(staging.scenario().scale());
        this.ledger = Ledger.played(
                staging.rulebook().rules(), staging.scenario(), solo, List.of(Entry.of(Offices.BEGIN, Side.A, ruler)));
        this.dice = new SeededDice(seed);
    }

    /** A scenario from its text, with the dice before the battle rolled. */
    public static Clubroom of(String yaml) {
        return new Clubroom(
                        Library.standard()
                                .open(Yaml.parse("test.yaml", yaml), null)
                                .stage(0),
                        null,
                        1)
                .finish();
    }

    public Umpire<?> now() {
        return ledger.now(ruler);
    }

    public Stage stage() {
        return (Stage) now().battle().decision();
    }

    public int size() {
        return ledger.minutes().size();
    }

    public Minute last() {
        return ledger.minutes().get(size() - 1);
    }

    /** The page that waits for an answer. */
    public Page waiting() {
        return ledger.minutes().get(ledger.open()).last();
    }

    /** Values are written as on the command line. */
    public static Map<String, String> values(String text) {
        Map<String, String> values = new HashMap<>();
        Stream.of(text.split(" +", -1))
                .filter(pair -> !pair.isEmpty())
                .forEach(pair -> values.put(pair.split("=", 2)[0].replace('_', ' '), pair.split("=", 2)[1]));
        return values;
    }

    public Minute trial(String action, Side side, Map<String, String> values) {
        return ledger.trial(size(), Entry.of(action, side, ruler).with(values), "");
    }

    /** Fills in the first page of a new entry, and answers it. */
    public Clubroom act(String action, Side side, String values, String answer) {
        return write(size(), Entry.of(action, side, ruler), "", values(values), answer);
    }

    /** Answers the page that waits. */
    public Clubroom answer(String values, String answer) {
        return write(ledger.open(), ledger.entry(ledger.open()), waiting().key(), values(values), answer);
    }

    /** Changes a page of an earlier entry. */
    public Clubroom correct(int index, int page, String values, String answer) {
        return write(index, ledger.entry(index), ledger.pages(index).get(page).key(), values(values), answer);
    }

    private Clubroom write(int index, Entry entry, String reopened, Map<String, String> values, String answer) {
        Entry filled = ledger.filled(index, entry, reopened, values);
        String page = entry.action().equals(Offices.NEXT) && index == size()
                ? ""
                : ledger.trial(index, filled, reopened).last().key();
        assertThat(ledger.write(index, filled, reopened, Reply.of(page, answer)))
                .isNull();
        return this;
    }

    public Clubroom next() {
        return act(Offices.NEXT, Side.A, "", "");
    }

    /** Answers whatever waits: with the first option, a distance of 1, and rolled dice. */
    public Clubroom finish() {
        while (ledger.open() >= 0) {
            Page page = waiting();
            Map<String, String> values = new HashMap<>();
            page.blanks().stream().filter(Blank::isWanting).forEach(blank -> values.put(blank.key(), "1"));
            int index = ledger.open();
            Reply reply = new Reply(
                    page.key(),
                    page.options().isEmpty() ? "" : page.options().get(0).id(),
                    dice,
                    false);
            assertThat(ledger.write(
                            index, ledger.filled(index, ledger.entry(index), page.key(), values), page.key(), reply))
                    .isNull();
        }
        return this;
    }

    /** Goes on to a side's phase, with no bids and no other action. */
    public Clubroom until(String title, Side side) {
        while (!(finish().stage().title().equals(title) && stage().side() == side)) {
            if (stage().isHeld()) {
                Stage.Offer offer = stage().actions().get(0);
                act(offer.action(), offer.side(), "bid=0", "");
            } else {
                next();
            }
        }
        return this;
    }

    /** A piece's roster, by the labels of its tracks. */
    public Map<String, String> roster(String id) {
        return roster(now(), id);
    }

    public static <P extends Stand> Map<String, String> roster(Umpire<P> umpire, String id) {
        P piece = umpire.battle().pieces().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        return umpire.tracks(piece).stream().collect(Collectors.toMap(Track::label, Track::said));
    }

    /** The instructions of the latest entry. */
    public List<String> instructions() {
        return ledger.minutes().get(ledger.latest()).notes().stream()
                .filter(note -> note instanceof Note.Said said && said.instruction())
                .map(note -> ((Note.Said) note).text())
                .toList();
    }

    /** Every entry's standing, rolls and words, to be compared. */
    public static List<String> transcript(Ledger ledger) {
        return ledger.minutes().stream()
                .flatMap(minute -> Stream.concat(
                        Stream.of(minute.status() + " " + minute.phase()),
                        minute.notes().stream().map(Clubroom::words)))
                .toList();
    }

    private static String words(Note note) {
        if (note instanceof Note.Told told && told.event() instanceof Event.Rolled rolled) {
            return rolled.roll().keys() + " " + rolled.resolution().outcome().id();
        }
        return note.toString();
    }
}
