package acies.table.umpire;

import acies.engine.play.Roll;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A point at which the rules wait for the players: for dice, for a choice, or only for the blanks.
 *
 * @param key the same whenever the same thing is asked; empty for the blanks that follow an entry's last question
 * @param overrules the keys of the roll's situation, which the umpire may set by hand
 * @param answer the dice or the option given, or null
 * @param notes how many of the entry's notes come before it
 */
public record Page(
        String key,
        String title,
        String text,
        List<Blank> blanks,
        @Nullable Roll<?, ?> roll,
        List<Blank> overrules,
        List<Blank.Option> options,
        @Nullable String answer,
        int notes) {
    /** Whether every blank has a value that will do. */
    public boolean isSound() {
        return Stream.concat(blanks.stream(), overrules.stream())
                .allMatch(blank -> blank.fault().isEmpty() && !blank.isWanting());
    }

    /** Whether the troops that it is about have been picked. */
    public boolean isPicked() {
        return blanks.stream().noneMatch(blank -> blank.kind() == Blank.Kind.PIECES && blank.isWanting());
    }

    Stream<String> keys() {
        return Stream.concat(blanks.stream(), overrules.stream()).map(Blank::key);
    }

    /** What differs from an earlier filling of the page, in words. */
    List<String> changesFrom(Page old) {
        List<String> changes = new ArrayList<>();
        for (Blank blank : blanks) {
            old.blanks.stream()
                    .filter(was -> was.key().equals(blank.key()) && !was.value().equals(blank.value()))
                    .forEach(was -> changes.add(blank.heading() + ": " + was.said() + " to " + blank.said()));
        }
        if (answer != null && old.answer != null && !answer.equals(old.answer)) {
            changes.add((roll == null ? title : "dice") + ": " + old.said(old.answer) + " to " + said(answer));
        }
        return changes;
    }

    private String said(String id) {
        return options.stream()
                .filter(option -> option.id().equals(id))
                .map(Blank.Option::label)
                .findFirst()
                .orElse(id);
    }
}
