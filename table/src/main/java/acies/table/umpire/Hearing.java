package acies.table.umpire;

import acies.engine.dice.Dice;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Resolution;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One playing of an entry. It gathers blanks into pages, and stops the rules at the first that has no answer. */
final class Hearing {
    /** Unwinds the rules. They are run again from the start of the entry once there is more to tell them. */
    static final class Adjourned extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Adjourned() {
            super(null, null, false, false);
        }
    }

    private static final String OVERRULE = "overrule ";

    final Map<String, String> values;
    final List<Note> notes = new ArrayList<>();
    final List<Page> pages = new ArrayList<>();
    private final Map<String, Blank> blanks = new LinkedHashMap<>();
    private final Map<String, Integer> asked = new HashMap<>();
    private final String title;
    private @Nullable Reply reply;
    private @Nullable Dice rest;

    Hearing(String title, Map<String, String> values, @Nullable Reply reply) {
        this.title = title;
        this.values = new HashMap<>(values);
        this.reply = reply;
    }

    /** Where an entry's values keep the answer to a page. */
    static String answerTo(String page) {
        return "answer " + page;
    }

    void add(Blank blank) {
        blanks.putIfAbsent(blank.key(), blank);
    }

    /** Puts the blanks that are left on a last page. */
    Page close() {
        Page page =
                new Page("", title, "", List.copyOf(blanks.values()), null, List.of(), List.of(), null, notes.size());
        pages.add(page);
        return page;
    }

    Adjourned adjourn() {
        close();
        return new Adjourned();
    }

    /** Returns the id of the option taken. A page with no options is only confirmed. */
    String ask(String subject, String heading, String text, List<Blank.Option> options) {
        String key = keyOf(subject);
        Reply given = take(key);
        String answer = given == null ? values.get(answerTo(key)) : given.answer();
        boolean fits = answer != null
                && (options.isEmpty()
                        || options.stream().anyMatch(option -> option.id().equals(answer)));
        return turn(
                new Page(
                        key,
                        heading,
                        text,
                        List.copyOf(blanks.values()),
                        null,
                        List.of(),
                        options,
                        answer,
                        notes.size()),
                fits);
    }

    <S extends Record, O extends Outcome> O roll(Roll<S, O> surveyed) {
        String key =
                keyOf(surveyed.procedure().id() + " " + Desk.ids(surveyed.cast().pieces()));
        Overruled<S, O> overruled = Overruled.of(surveyed, OVERRULE + key + " ", values);
        Roll<S, O> roll = overruled.roll();
        Reply given = take(key);
        String faces = given == null ? values.get(answerTo(key)) : given.answer();
        Dice dice = given != null ? given.dice() : faces == null && blanks.isEmpty() ? rest : null;
        if (dice != null) {
            faces = Hand.thrown(roll, dice);
        }
        Hand hand = Hand.of(roll, Objects.requireNonNullElse(faces, ""));
        Resolution<O> resolution = hand.isWhole() ? roll.resolve(hand.faces()) : null;
        if (resolution != null && (faces != null || blanks.isEmpty())) {
            faces = Hand.written(resolution);
        }
        turn(
                new Page(
                        key,
                        roll.procedure().title(),
                        "",
                        List.copyOf(blanks.values()),
                        roll,
                        overruled.blanks(),
                        List.of(),
                        faces,
                        notes.size()),
                resolution != null && faces != null);
        overruled
                .changes()
                .forEach(change -> notes.add(new Note.Said("Overruled: " + change + ".", roll.side(), false)));
        notes.add(new Note.Told(new Event.Rolled(roll, Objects.requireNonNull(resolution))));
        return resolution.outcome();
    }

    private String keyOf(String subject) {
        return subject + " " + asked.merge(subject, 1, Integer::sum);
    }

    private @Nullable Reply take(String key) {
        Reply given = reply;
        if (given == null || !given.page().equals(key)) {
            return null;
        }
        reply = null;
        rest = given.rest() ? given.dice() : null;
        return given;
    }

    private String turn(Page page, boolean answered) {
        pages.add(page);
        blanks.clear();
        if (!answered || !page.isSound()) {
            throw new Adjourned();
        }
        String answer = Objects.requireNonNull(page.answer());
        values.put(answerTo(page.key()), answer);
        return answer;
    }
}
