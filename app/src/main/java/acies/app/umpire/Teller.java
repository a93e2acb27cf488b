package acies.app.umpire;

import acies.engine.data.Words;
import acies.engine.play.Cast;
import acies.engine.play.Event;
import acies.engine.play.Roll;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Resolution;
import acies.engine.procedure.Told;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.record.journal.Narrator;
import acies.table.scenario.Scenario;
import acies.table.umpire.Labels;
import acies.table.umpire.Minute;
import acies.table.umpire.Note;
import acies.table.umpire.Page;
import acies.table.umpire.Posting;
import acies.table.umpire.Ruler;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** Puts what came of an entry into words, with distances in the players' units. */
final class Teller {
    private final Scenario scenario;
    private final Narrator narrator;
    private final DoubleFunction<String> distance;

    Teller(Scenario scenario, Ruler ruler) {
        Scenario theirs = ruler.applyTo(scenario);
        this.scenario = scenario;
        this.narrator = new Narrator(theirs);
        this.distance = units -> theirs.scale().say(scenario.scale().of(units));
    }

    /** The roll with its outcomes in the words that the log will use. */
    Roll<?, ?> retold(Roll<?, ?> roll) {
        return Retold.of(roll, outcome -> told(outcome, roll.cast()));
    }

    private Told told(Outcome outcome, Cast cast) {
        return new Told(outcome.id(), Words.fill(outcome.text(distance), who -> name(who, cast)), outcome.favour());
    }

    /** Every base is named, and troops who face others of the same name are told apart by their side. */
    private String name(String who, Cast cast) {
        List<? extends Piece> some = cast.playing(who);
        String name = Labels.names(some);
        if (some.stream().anyMatch(piece -> Labels.hasTwin(piece, cast.pieces()))) {
            name += " (" + scenario.force(some.get(0).side()).name() + ")";
        }
        // The narrator fills the text in again, and would misread a name with a brace in it.
        return some.isEmpty() || name.contains("{") ? "{" + who + "}" : name;
    }

    Account account(Posting posting, String title, Minute minute) {
        List<Account.Heading> pages = minute.pages().stream()
                .filter(page -> page.roll() != null
                        || !page.blanks().isEmpty()
                        || !page.options().isEmpty())
                .map(page -> new Account.Heading(page.key(), heading(page, minute)))
                .toList();
        return new Account(
                posting,
                title,
                minute.status().hasEffect() ? story(minute.notes()) : List.of(),
                minute.reason(),
                minute.phase(),
                pages);
    }

    private static String heading(Page page, Minute minute) {
        if (page.roll() != null) {
            return Narrator.title(page.roll());
        }
        return page.key().isEmpty() && minute.pages().size() > 1 ? "What followed" : page.title();
    }

    List<Account.Line> story(List<Note> notes) {
        return notes.stream().map(this::line).toList();
    }

    private Account.Line line(Note note) {
        if (note instanceof Note.Said said) {
            return new Account.Line(said.text(), id(said.side()), said.instruction(), null);
        }
        Event event = ((Note.Told) note).event();
        if (event instanceof Event.Rolled rolled) {
            Resolution<?> made = rolled.resolution();
            return line(
                    rolled.roll(),
                    new Resolution<>(told(made.outcome(), rolled.roll().cast()), made.lines()));
        }
        Event.Happened happened = (Event.Happened) event;
        return new Account.Line(narrator.words(named(happened)), id(happened.side()), false, null);
    }

    static Account.Line line(Roll<?, ?> roll, Resolution<?> resolution) {
        return new Account.Line(Narrator.title(roll), roll.side().id(), false, Narrator.thrown(roll, resolution));
    }

    /** Players with real figures need to know just which bases are meant. */
    private static Event.Happened named(Event.Happened event) {
        List<? extends Piece> pieces = event.pieces();
        return pieces.size() < 2
                ? event
                : new Event.Happened(
                        event.kind(), event.side(), List.of(Labels.asOne(pieces)), event.other(), event.value());
    }

    private static @Nullable String id(@Nullable Side side) {
        return side == null ? null : side.id();
    }
}
