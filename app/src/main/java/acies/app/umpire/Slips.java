package acies.app.umpire;

import acies.app.server.view.Forecasts;
import acies.app.umpire.wire.Filled;
import acies.app.umpire.wire.Named;
import acies.app.umpire.wire.Slip;
import acies.app.wire.Forecast;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.engine.play.Roll;
import acies.engine.procedure.Line;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.scenario.Scenario;
import acies.table.troops.Stand;
import acies.table.umpire.Blank;
import acies.table.umpire.Hand;
import acies.table.umpire.Labels;
import acies.table.umpire.Minute;
import acies.table.umpire.Page;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pages and notes as the phone shows them. */
final class Slips {
    private static final int MOST_VALUES = 500;
    private static final int LONGEST_VALUE = 10_000;

    private Slips() {}

    static Side side(String id) {
        return Node.text(Place.NOWHERE, id).choice(Side.class);
    }

    static Map<String, String> values(List<Filled> typed) {
        if (typed.size() > MOST_VALUES
                || typed.stream()
                        .anyMatch(
                                filled -> filled.key().length() + filled.value().length() > LONGEST_VALUE)) {
            throw new BadInput("That is more than any page asks for.");
        }
        Map<String, String> values = new HashMap<>();
        typed.forEach(filled -> values.put(filled.key(), filled.value()));
        return values;
    }

    static Slip of(Scenario scenario, Minute minute, String faces) {
        Page page = minute.last();
        Roll<?, ?> roll = page.roll();
        Teller teller = new Teller(scenario, minute.entry().ruler());
        return new Slip(
                page.key(),
                page.title(),
                page.text(),
                teller.story(minute.notes().subList(0, page.notes())).stream()
                        .map(Account.Line::remark)
                        .toList(),
                fields(page.blanks()),
                fields(page.overrules()),
                page.options().stream()
                        .map(option -> new Named(option.id(), option.label()))
                        .toList(),
                roll == null || !page.isSound() ? null : odds(teller.retold(roll)),
                roll == null ? List.of() : dice(roll, Hand.of(roll, faces)),
                page.isPicked(),
                minute.reason());
    }

    static Forecast odds(Roll<?, ?> roll) {
        return new Forecasts(roll.side()).of(roll);
    }

    static List<Slip.DieField> dice(Roll<?, ?> roll, Hand hand) {
        List<Line> lines = roll.resolve(sides -> 1).lines();
        return hand.dice().stream()
                .map(die -> {
                    List<? extends Piece> who = roll.cast().heading(die.who(), lines);
                    return new Slip.DieField(
                            who.isEmpty() ? Words.plain(die.who()) : Labels.names(who),
                            who.isEmpty() ? null : who.get(0).side().id(),
                            die.sides(),
                            die.face(),
                            die.fault());
                })
                .toList();
    }

    static List<Slip.Field> fields(List<Blank> blanks) {
        return blanks.stream().map(Slips::field).toList();
    }

    private static Slip.Field field(Blank blank) {
        Piece about = blank.about();
        List<Slip.Option> options = Stream.concat(
                        blank.options().stream().map(option -> new Slip.Option(option.id(), option.label(), "", null)),
                        blank.pieces().stream()
                                .map(piece -> new Slip.Option(
                                        piece.id(),
                                        piece.name(),
                                        piece instanceof Stand stand
                                                ? stand.badge().name()
                                                : piece.name(),
                                        piece.side().id())))
                .toList();
        return new Slip.Field(
                blank.key(),
                blank.label(),
                about == null ? "" : about.name(),
                about == null ? null : about.side().id(),
                Words.id(blank.kind()),
                blank.value(),
                blank.min(),
                blank.max(),
                options,
                blank.fault());
    }

    /** The first thing wrong with a page that was refused. */
    static String fault(Slip slip) {
        if (!slip.refusal().isEmpty()) {
            return slip.refusal();
        }
        Stream<String> fields = Stream.concat(slip.fields().stream(), slip.overrules().stream())
                .map(field -> !field.fault().isEmpty()
                        ? field.label() + ": " + field.fault()
                        : field.value().isEmpty()
                                        && (field.kind().equals("distance")
                                                || (field.kind().equals("pieces") && field.min() > 0))
                                ? field.label() + " is missing."
                                : "");
        Stream<String> dice = IntStream.range(0, slip.dice().size()).mapToObj(i -> {
            Slip.DieField die = slip.dice().get(i);
            return !die.fault().isEmpty()
                    ? "Die " + (i + 1) + ": " + die.fault()
                    : die.face().isEmpty() ? "Die " + (i + 1) + " is missing." : "";
        });
        return Stream.concat(fields, dice)
                .filter(fault -> !fault.isEmpty())
                .findFirst()
                .orElse("That is not one of the choices.");
    }
}
