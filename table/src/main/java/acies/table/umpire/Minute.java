package acies.table.umpire;

import java.util.List;

/**
 * What came of an entry.
 *
 * @param entry with what was settled for the players, such as dice that they let be rolled
 * @param turn in which it began
 * @param pages those that it met; the last is the one that it waits on, or the blanks that follow it
 * @param reason why it is refused, or empty
 * @param phase the one that it led into, or empty
 */
public record Minute(
        Entry entry, int turn, Status status, List<Note> notes, List<Page> pages, String reason, String phase) {
    public enum Status {
        DONE,
        /** It waits for the players. */
        OPEN,
        /** The rules do not allow it as things stand, so it has no effect. */
        REFUSED,
        STRUCK,
        /** An earlier entry is open. */
        HELD;

        public boolean hasEffect() {
            return this == DONE || this == OPEN;
        }
    }

    static Minute unplayed(Entry entry, int turn, Status status) {
        return new Minute(entry, turn, status, List.of(), List.of(), "", "");
    }

    /** After a correction, the troops that an entry names may be gone. */
    Minute setAsideIfMoot() {
        boolean moot = status == Status.OPEN && !last().isPicked();
        return moot
                ? new Minute(
                        entry,
                        turn,
                        Status.REFUSED,
                        List.of(),
                        pages,
                        "The troops that it names could not have done that.",
                        "")
                : this;
    }

    public Page last() {
        return pages.get(pages.size() - 1);
    }
}
