package acies.app.umpire;

import acies.app.umpire.wire.Remark;
import acies.app.umpire.wire.Slip;
import acies.app.umpire.wire.Sum;
import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.dice.Dice;
import acies.engine.form.Field;
import acies.engine.form.Form;
import acies.engine.play.Cast;
import acies.engine.play.Roll;
import acies.engine.procedure.Procedure;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import acies.table.umpire.Blank;
import acies.table.umpire.Hand;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Any procedure's odds and result, from its own form and with no game. */
final class Calculator<S extends Record> {
    private static final Pattern NUMBERED = Pattern.compile("(.*?)([2-9])");
    private static final String WITH = "with ";

    private final Procedure<S, ?> procedure;
    private final Map<String, String> typed;

    private Calculator(Procedure<S, ?> procedure, Map<String, String> typed) {
        this.procedure = procedure;
        this.typed = typed;
    }

    static Slip answer(Procedure<?, ?> procedure, Sum sum, Dice dice) {
        return new Calculator<>(procedure, Slips.values(sum.values())).slip(sum, dice);
    }

    private Slip slip(Sum sum, Dice dice) {
        Map<String, String> keys = new LinkedHashMap<>();
        procedure.form().fields().stream()
                .filter(field -> isIn(field.group()))
                .forEach(field -> keys.put(
                        field.key(),
                        typed.getOrDefault(field.key(), usual(field)).strip()));
        try {
            Roll<S, ?> roll =
                    new Roll<>(procedure, procedure.form().read(Node.of(Place.NOWHERE, keys)), Side.A, cast(keys));
            Hand hand = Hand.of(roll, sum.roll() ? Hand.thrown(roll, dice) : sum.dice());
            List<Remark> result = hand.isWhole()
                    ? List.of(Teller.line(roll, roll.resolve(hand.faces())).remark())
                    : List.of();
            return new Slip(
                    "",
                    procedure.title(),
                    "",
                    result,
                    fields(keys, List.of()),
                    List.of(),
                    List.of(),
                    Slips.odds(roll),
                    Slips.dice(roll, hand),
                    true,
                    "");
        } catch (BadInput refused) {
            String refusal = refused.faults().stream()
                    .filter(fault -> !keys.containsKey(fault.key()))
                    .map(Fault::text)
                    .findFirst()
                    .orElse("");
            return new Slip(
                    "",
                    procedure.title(),
                    "",
                    List.of(),
                    fields(keys, refused.faults()),
                    List.of(),
                    List.of(),
                    null,
                    List.of(),
                    false,
                    refusal);
        }
    }

    private static Cast cast(Map<String, String> keys) {
        boolean sided = keys.keySet().stream().anyMatch(key -> key.startsWith("a."));
        return sided ? Cast.of("a", piece("a")).and("b", piece("b")) : Cast.of("", List.of());
    }

    private static String usual(Field field) {
        return field.required() && field.kind() == Field.Kind.CHOICE
                ? field.options().get(0)
                : field.required() && field.min() > 0 ? Integer.toString(field.min()) : field.otherwise();
    }

    /** An optional part, such as a support, is in once it is ticked. */
    private boolean isIn(String group) {
        return group.isEmpty() || (isOffered(group) && Boolean.parseBoolean(typed.get(WITH + group)));
    }

    /** A third is offered only when there is a second. */
    private boolean isOffered(String group) {
        Matcher parts = NUMBERED.matcher(group);
        String before = parts.matches() ? Form.numbered(parts.group(1), Integer.parseInt(parts.group(2)) - 2) : "";
        return procedure.form().fields().stream()
                        .noneMatch(field -> field.group().equals(before))
                || isIn(before);
    }

    private List<Slip.Field> fields(Map<String, String> keys, List<Fault> faults) {
        Map<String, Blank> blanks = new LinkedHashMap<>();
        for (Field field : procedure.form().fields()) {
            String group = field.group();
            if (!group.isEmpty() && isOffered(group)) {
                blanks.putIfAbsent(
                        WITH + group,
                        new Blank(
                                WITH + group,
                                "Add " + piece(group).name(),
                                null,
                                Blank.Kind.FLAG,
                                Boolean.toString(isIn(group)),
                                0,
                                1,
                                List.of(),
                                List.of(),
                                ""));
            }
            String value = keys.get(field.key());
            if (value != null) {
                int dot = field.key().indexOf('.');
                String fault = faults.stream()
                        .filter(each -> each.key().equals(field.key()))
                        .map(Fault::message)
                        .findFirst()
                        .orElse("");
                blanks.put(
                        field.key(),
                        Blank.of(
                                field,
                                field.key(),
                                dot < 0 ? null : piece(field.key().substring(0, dot)),
                                value,
                                fault));
            }
        }
        return Slips.fields(List.copyOf(blanks.values()));
    }

    private static Piece piece(String prefix) {
        Side side = prefix.matches("(b|target|enemy)[2-9]?") ? Side.B : Side.A;
        return new Piece(0, prefix, side, prefix.substring(0, 1).toUpperCase(Locale.ROOT) + prefix.substring(1));
    }
}
