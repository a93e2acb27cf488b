package acies.table.umpire;

import acies.engine.data.BadInput;
import acies.table.game.Rules;
import acies.table.scenario.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An umpired game: its entries, and what came of each. A correction changes one entry and plays the later ones again
 * with their own dice. One that now needs an answer waits for it, and holds those after it.
 */
public final class Ledger {
    private final Umpire<?> umpire;
    private final Clerk clerk;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Minute> minutes = new ArrayList<>();
    /** Before each entry, and after the last. */
    private final List<Clerk.Position> positions = new ArrayList<>();

    /** The side that the umpire plays is null when people play both. */
    public Ledger(Rules rules, Scenario scenario, @Nullable Solo solo, List<Entry> written) {
        this.umpire = rules.umpire(scenario, new Desk(scenario));
        umpire.play(solo);
        new Offices<>(umpire).arrange();
        umpire.arrange();
        this.clerk = new Clerk(umpire);
        positions.add(clerk.position());
        entries.addAll(written);
        replay(0);
    }

    public List<Minute> minutes() {
        return Collections.unmodifiableList(minutes);
    }

    public Entry entry(int index) {
        return entries.get(index);
    }

    /** The entry that waits for the players, or -1. */
    public int open() {
        return minutes.stream().map(Minute::status).toList().indexOf(Minute.Status.OPEN);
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
        clerk.take(positions.get(entries.size()), ruler, open() < 0);
        return umpire;
    }

    /** An entry with what the players have typed on one page of it. Its answers and its other pages are left alone. */
    public Entry filled(int index, Entry entry, String reopened, Map<String, String> typed) {
        Map<String, String> allowed = new HashMap<>(typed);
        allowed.keySet().removeIf(key -> key.startsWith(Hearing.answerTo("")));
        Map<String, String> values = new HashMap<>(allowed);
        List<Page> pages = index < minutes.size() ? minutes.get(index).pages() : List.of();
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
                && (old.pages().size() > 1 || old.entry().action().equals(Offices.NEXT)));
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
        return clerk.play(positions.get(index), entry.with(values), reply);
    }

    /** Adds an entry, or changes one. It returns null, or else the trial that shows why the reply will not do. */
    public @Nullable Minute write(int index, Entry entry, String reopened, Reply reply) {
        Minute minute = play(index, entry, reopened, reply);
        if (minute.status() == Minute.Status.REFUSED
                || (minute.status() == Minute.Status.OPEN && minute.last().key().equals(reply.page()))) {
            return minute;
        }
        if (index == entries.size()) {
            entries.add(minute.entry());
        } else {
            entries.set(
                    index,
                    isCorrection(index, reopened) ? corrected(index, minute, reopened, reply.page()) : minute.entry());
        }
        replay(index);
        return null;
    }

    private Entry corrected(int index, Minute minute, String reopened, String answered) {
        Minute old = minutes.get(index);
        List<String> changes = new ArrayList<>();
        for (Page was : old.pages()) {
            minute.pages().stream()
                    .filter(page -> was.key().equals(reopened) && page.key().equals(answered))
                    .forEach(page -> changes.addAll(page.changesFrom(was)));
        }
        return minute.entry()
                .remarked(
                        "Corrected" + when() + (changes.isEmpty() ? "." : ": " + String.join("; ", changes) + "."),
                        false);
    }

    /** An entry that later phases hang on can be struck out or restored only while nothing follows it. */
    public boolean mayStrike(int index) {
        Entry entry = entries.get(index);
        Umpire.Action action = umpire.actions().get(entry.action());
        boolean frame = entry.action().equals(Offices.NEXT) || (action != null && action.secret());
        return index > 0 && (!frame || index >= latest());
    }

    /** Strikes an entry out, or restores one that was. */
    public void strike(int index, boolean out) {
        if (!mayStrike(index)) {
            throw new BadInput("The phases after it depend on that entry. Correct it, or undo back to it.");
        }
        entries.set(index, entries.get(index).remarked((out ? "Struck out" : "Restored") + when() + ".", out));
        replay(index);
    }

    private String when() {
        int turn = now(entries.get(0).ruler()).battle().turn();
        return turn == 0 ? " before the battle" : " in turn " + turn;
    }

    private void replay(int from) {
        minutes.subList(from, minutes.size()).clear();
        positions.subList(from + 1, positions.size()).clear();
        boolean held = open() >= 0;
        for (int index = from; index < entries.size(); index++) {
            Entry entry = entries.get(index);
            Clerk.Position position = positions.get(index);
            Minute minute;
            if (held || entry.struck()) {
                clerk.take(position, entry.ruler(), false);
                minute = Minute.unplayed(
                        entry, umpire.battle().turn(), entry.struck() ? Minute.Status.STRUCK : Minute.Status.HELD);
            } else {
                minute = setAsideIfMoot(clerk.play(position, entry, null));
            }
            held |= minute.status() == Minute.Status.OPEN;
            minutes.add(minute);
            positions.add(
                    minute.status() == Minute.Status.DONE || minute.status() == Minute.Status.OPEN
                            ? clerk.position()
                            : position);
        }
    }

    /** After a correction, the troops that an entry names may be gone. */
    private static Minute setAsideIfMoot(Minute minute) {
        boolean moot = minute.status() == Minute.Status.OPEN
                && minute.last().blanks().stream()
                        .anyMatch(blank -> blank.kind() == Blank.Kind.PIECES && blank.isWanting());
        return moot
                ? new Minute(
                        minute.entry(),
                        minute.turn(),
                        Minute.Status.REFUSED,
                        List.of(),
                        minute.pages(),
                        "The troops that it names could not have done that.",
                        "")
                : minute;
    }
}
