package acies.table.umpire;

import acies.engine.data.BadInput;
import acies.table.game.Rules;
import acies.table.scenario.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An umpired game: its entries, and what came of each. A correction changes one entry and plays the later ones again
 * with their own dice. One that now needs an answer waits for it, and holds those after it.
 * Nothing else plays a finished entry again, so a change to the rules leaves a stored game as it was.
 */
public final class Ledger {
    private final Umpire<?> umpire;
    private final Clerk clerk;
    private final List<Posting> postings = new ArrayList<>();
    private final List<Minute> minutes = new ArrayList<>();
    /** Those known so far, by the entry that they come before. */
    private final NavigableMap<Integer, Clerk.Position> positions = new TreeMap<>();

    private Ledger(Rules rules, Scenario scenario, @Nullable Solo solo) {
        this.umpire = rules.umpire(scenario, new Desk(scenario));
        umpire.play(solo);
        new Offices<>(umpire).arrange();
        umpire.arrange();
        this.clerk = new Clerk(umpire);
        positions.put(0, clerk.position());
    }

    /** Plays some entries from the opening. The side that the umpire plays is null when people play both. */
    public static Ledger played(Rules rules, Scenario scenario, @Nullable Solo solo, List<Entry> entries) {
        Ledger ledger = new Ledger(rules, scenario, solo);
        ledger.replay(0, entries);
        return ledger;
    }

    /** Takes up a stored game where its postings left it. An entry that was left waiting is heard afresh. */
    public static Ledger resumed(Rules rules, Scenario scenario, @Nullable Solo solo, List<Posting> stored) {
        Ledger ledger = new Ledger(rules, scenario, solo);
        ledger.postings.addAll(stored);
        stored.forEach(
                posting -> ledger.minutes.add(Minute.unplayed(posting.entry(), posting.turn(), posting.status())));
        int open = ledger.open();
        if (open >= 0) {
            ledger.rewrite(open, ledger.entry(open));
        }
        return ledger;
    }

    /** Those of a resumed game have no notes or pages, until they are played again. */
    public List<Minute> minutes() {
        return Collections.unmodifiableList(minutes);
    }

    public Entry entry(int index) {
        return postings.get(index).entry();
    }

    public List<Posting> postings() {
        return Collections.unmodifiableList(postings);
    }

    private Clerk.Position before(int index) {
        return positions.computeIfAbsent(index, unused -> clerk.position(postings.subList(0, index)));
    }

    /** An entry's pages, to be opened again. Those of a resumed game are as today's rules put them. */
    public List<Page> pages(int index) {
        if (index == minutes.size()) {
            return List.of();
        }
        return isStored(index)
                ? clerk.play(before(index), entry(index), null).pages()
                : minutes.get(index).pages();
    }

    private boolean isStored(int index) {
        return minutes.get(index).status() == Minute.Status.DONE
                && minutes.get(index).pages().isEmpty();
    }

    /** Whether playing a stored entry again would change what it did. */
    private boolean isOutdated(int index) {
        Entry entry = entry(index);
        return isStored(index)
                && !clerk.post(before(index), entry, clerk.play(before(index), entry, null))
                        .equals(postings.get(index));
    }

    /** The entry that waits for the players, or -1. */
    public int open() {
        return IntStream.range(0, minutes.size())
                .filter(index -> minutes.get(index).status() == Minute.Status.OPEN)
                .findFirst()
                .orElse(-1);
    }

    /** The last entry that has had an effect. */
    public int latest() {
        int index = minutes.size() - 1;
        while (index > 0
                && (minutes.get(index).status() == Minute.Status.STRUCK
                        || minutes.get(index).status() == Minute.Status.REFUSED)) {
            index--;
        }
        return index;
    }

    /** The umpire as things now stand, until the ledger is next used. */
    public Umpire<?> now(Ruler ruler) {
        clerk.take(before(postings.size()), ruler, open() < 0);
        return umpire;
    }

    /** An entry with what the players have typed on one page of it. Its answers and its other pages are left alone. */
    public Entry filled(int index, Entry entry, String reopened, Map<String, String> typed) {
        Map<String, String> allowed = new HashMap<>(typed);
        allowed.keySet().removeIf(key -> key.startsWith(Hearing.answerTo("")));
        Map<String, String> values = new HashMap<>(allowed);
        List<Page> pages = pages(index);
        pages.stream().flatMap(Page::keys).forEach(values::remove);
        pages.stream()
                .filter(page -> page.key().equals(reopened))
                .flatMap(Page::keys)
                .filter(allowed::containsKey)
                .forEach(key -> values.put(key, allowed.get(key)));
        entry.values().forEach(values::putIfAbsent);
        return entry.with(values);
    }

    /** Answering what an entry waits on is no correction, nor is saying what followed the latest. */
    public boolean isCorrection(int index, String reopened) {
        if (index == minutes.size()) {
            return false;
        }
        Minute old = minutes.get(index);
        if (old.status() == Minute.Status.OPEN) {
            return !old.last().key().equals(reopened);
        }
        return !(index == latest()
                && reopened.isEmpty()
                && (pages(index).size() > 1 || old.entry().action().equals(Offices.NEXT))
                && !isOutdated(index));
    }

    /** What an entry would come to at a place in the game, up to the page named, which is taken as unanswered. Nothing changes. */
    public Minute trial(int index, Entry entry, String reopened) {
        return play(index, entry, reopened, null);
    }

    private Minute play(int index, Entry entry, String reopened, @Nullable Reply reply) {
        if (open() >= 0 && index > open()) {
            throw new BadInput("Something else is waiting for an answer. Finish that first.");
        }
        Map<String, String> values = new HashMap<>(entry.values());
        values.remove(Hearing.answerTo(reopened));
        return clerk.play(before(index), entry.with(values), reply);
    }

    /** Adds an entry, or changes one. It returns null, or else the trial that shows why the reply will not do. */
    public @Nullable Minute write(int index, Entry entry, String reopened, Reply reply) {
        Minute minute = play(index, entry, reopened, reply);
        if (minute.status() == Minute.Status.REFUSED
                || (minute.status() == Minute.Status.OPEN && minute.last().key().equals(reply.page()))) {
            return minute;
        }
        rewrite(
                index,
                isCorrection(index, reopened) ? corrected(index, minute, reopened, reply.page()) : minute.entry());
        return null;
    }

    private Entry corrected(int index, Minute minute, String reopened, String answered) {
        List<String> changes = new ArrayList<>();
        for (Page was : pages(index)) {
            minute.pages().stream()
                    .filter(page -> was.key().equals(reopened) && page.key().equals(answered))
                    .forEach(page -> changes.addAll(page.changesFrom(was)));
        }
        return minute.entry()
                .remarked(
                        "Corrected" + when() + (changes.isEmpty() ? "." : ": " + String.join("; ", changes) + "."),
                        false);
    }

    public String title(int index) {
        Umpire.Action action = umpire.actions().get(entry(index).action());
        return action == null ? entry(index).action() : action.title();
    }

    public boolean isSecret(Entry entry) {
        Umpire.Action action = umpire.actions().get(entry.action());
        return action != null && action.secret();
    }

    /** An entry that later phases hang on can be struck out or restored only while nothing follows it. */
    public boolean mayStrike(int index) {
        Entry entry = entry(index);
        boolean frame = entry.action().equals(Offices.NEXT) || isSecret(entry);
        return index > 0 && (!frame || index >= latest());
    }

    /** Strikes an entry out, or restores one that was. */
    public void strike(int index, boolean out) {
        if (!mayStrike(index)) {
            throw new BadInput("The phases after it depend on that entry. Correct it, or undo back to it.");
        }
        rewrite(index, entry(index).remarked((out ? "Struck out" : "Restored") + when() + ".", out));
    }

    private String when() {
        int turn = now(entry(0).ruler()).battle().turn();
        return turn == 0 ? " before the battle" : " in turn " + turn;
    }

    /** Puts an entry in a place, and plays it and all that follow. */
    private void rewrite(int index, Entry entry) {
        replay(
                index,
                Stream.concat(
                                Stream.of(entry),
                                postings.stream().skip(index + 1L).map(Posting::entry))
                        .toList());
    }

    private void replay(int from, List<Entry> entries) {
        Clerk.Position position = before(from);
        postings.subList(from, postings.size()).clear();
        minutes.subList(from, minutes.size()).clear();
        positions.tailMap(from, false).clear();
        boolean held = open() >= 0;
        for (Entry entry : entries) {
            Minute minute;
            if (held || entry.struck()) {
                clerk.take(position, entry.ruler(), false);
                minute = Minute.unplayed(
                        entry, umpire.battle().turn(), entry.struck() ? Minute.Status.STRUCK : Minute.Status.HELD);
            } else {
                minute = clerk.play(position, entry, null).setAsideIfMoot();
            }
            held |= minute.status() == Minute.Status.OPEN;
            minutes.add(minute);
            postings.add(clerk.post(position, entry, minute));
            position = clerk.position();
            positions.put(postings.size(), position);
        }
    }
}
