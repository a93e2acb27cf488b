package acies.rules.hoplite.procedure;

import acies.engine.data.Bands;
import acies.engine.data.RuleData;
import acies.engine.data.Span;
import acies.engine.dice.Dice;
import acies.engine.procedure.Outcome;
import acies.engine.procedure.Tally;
import acies.rules.hoplite.troops.ClassCode;
import acies.rules.hoplite.troops.Troops;
import java.util.Objects;
import java.util.stream.IntStream;

/** Three dice and the modifiers, read on the morale table. */
public final class MoraleTest extends HopliteProcedure<Nerve, MoraleTest.Result> {
    /** What a unit does about its test. Its favour is for the unit. */
    public enum Conduct {
        ADVANCE("Must advance to contact", 0.1),
        OBEY("Obeys orders", 0.2),
        HALT("Halts", -0.2),
        RETIRE("Retires", -0.5),
        ROUT("Routs", -1),
        RALLY("Rallies", 1),
        RUN_ON("Keeps running", -0.6);

        private final String text;
        private final double favour;

        Conduct(String text, double favour) {
            this.text = text;
            this.favour = favour;
        }
    }

    public record Result(String id, Conduct conduct, boolean disorganised, int abilityLost) implements Outcome {
        @Override
        public String text() {
            return conduct.text
                    + (disorganised ? ", disorganised" : "")
                    + (abilityLost > 0 ? ", and loses " + abilityLost + " fighting ability" : "");
        }

        @Override
        public double favour() {
            return Math.max(-1, conduct.favour - (disorganised ? 0.1 : 0) - 0.1 * abilityLost);
        }
    }

    private enum Reading {
        ADVANCE,
        OBEY,
        HALT,
        RETIRE
    }

    /** A row of the table, as it reads for a unit that stands, one that has been pushed back, and one that routs. */
    private record Row(Result standing, Result pushedBack, Result routing) {
        static Row read(RuleData row) {
            Span span = Objects.requireNonNull(Span.parse(row.id()));
            String id = span.from() == Integer.MIN_VALUE ? Integer.toString(span.to()) : span.toString();
            Conduct conduct =
                    Conduct.valueOf(row.get("result").choice(Reading.class).name());
            boolean disorganised = row.get("disorganised").flag();
            boolean fails = conduct == Conduct.RETIRE;
            return new Row(
                    new Result(id, conduct, disorganised, 0),
                    new Result(id, fails ? Conduct.ROUT : conduct, disorganised, 0),
                    new Result(
                            id,
                            fails ? Conduct.RUN_ON : Conduct.RALLY,
                            disorganised,
                            row.get("router-loses").integer(0, ClassCode.BEST_ON_FOOT)));
        }
    }

    private final MoraleTotal total;
    private final Bands<Row> rows;

    MoraleTest(RuleData data, Troops troops, MoraleTotal total) {
        super("morale", "Morale test", troops.form(Nerve.class));
        this.total = total;
        this.rows = data.get("morale").get("results").bands(Row::read);
    }

    @Override
    public Result resolve(Nerve nerve, Dice dice, Tally tally) {
        total.add(nerve, dice, tally);
        Row row = rows.at(tally.sum());
        if (nerve.routing()) {
            return row.routing();
        }
        return nerve.pushedBack() > 0 ? row.pushedBack() : row.standing();
    }

    /** Whether the worst throw would halt the unit, or worse. The worst is some face on every die. */
    public boolean canFail(Nerve nerve) {
        return IntStream.rangeClosed(1, 6)
                .anyMatch(face -> resolve(nerve, sides -> face, Tally.silent()).favour() < 0);
    }
}
