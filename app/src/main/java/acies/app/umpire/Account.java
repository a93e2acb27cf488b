package acies.app.umpire;

import acies.app.server.view.Log;
import acies.app.umpire.wire.Logged;
import acies.app.umpire.wire.Named;
import acies.app.umpire.wire.Remark;
import acies.app.wire.Roll;
import acies.engine.data.Words;
import acies.record.journal.Throw;
import acies.table.umpire.Entry;
import acies.table.umpire.Minute;
import acies.table.umpire.Posting;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry as it is stored: what it did, and the words that it was told in. The log is read from these.
 *
 * @param reason why it is refused, or empty
 * @param phase the one that it led into, or empty
 * @param pages those that can be corrected
 */
record Account(Posting posting, String title, List<Line> story, String reason, String phase, List<Heading> pages) {
    /** An instruction is something to do on the table. */
    record Line(
            String text,
            @Nullable String side,
            boolean instruction,
            @Nullable Throw roll) {
        Remark remark() {
            return new Remark(
                    text,
                    side,
                    instruction,
                    roll == null ? null : new Roll(roll.title(), Log.lines(roll.lines()), roll.text()));
        }
    }

    record Heading(String key, String title) {}

    Logged logged(int index, boolean strikable) {
        Entry entry = posting.entry();
        List<String> notices = new ArrayList<>(entry.remarks());
        if (posting.status() == Minute.Status.REFUSED) {
            notices.add("Set aside. " + reason);
        } else if (posting.status() == Minute.Status.HELD) {
            notices.add("Held until an earlier entry has its answer.");
        }
        return new Logged(
                index,
                posting.turn(),
                entry.action(),
                entry.side().id(),
                title,
                Words.id(posting.status()),
                story.stream().map(Line::remark).toList(),
                notices,
                phase,
                pages.stream().map(page -> new Named(page.key(), page.title())).toList(),
                strikable);
    }
}
