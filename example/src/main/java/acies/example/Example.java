package acies.example;

import acies.bots.BotKind;
import acies.engine.odds.Odds;
import acies.engine.procedure.Procedure;
import acies.engine.state.Side;
import acies.lab.Batch;
import acies.lab.Summary;
import acies.record.library.Fixture;
import acies.record.library.Library;
import java.util.List;

/** The exact odds of one roll, and then a hundred battles. */
public final class Example {
    private Example() {}

    public static void main(String[] arguments) {
        Library library = Library.standard();

        Procedure<?, ?> melee = library.rulebook("spqr").procedure("melee");
        Odds odds = odds(melee, "a.type=tribal-foot", "a.charging=true", "b.type=legionaries");
        odds.chances().forEach(chance -> System.out.println(chance.outcome().id() + " " + chance.fraction()));

        Fixture marathon = library.open(library.scenario("marathon"), null);
        Summary summary = new Batch(marathon, BotKind.DRILL, BotKind.RUSH, 7, 100).run(2, result -> {});
        System.out.println("Side a won " + summary.wins(Side.A).count() + " of " + summary.battles());
    }

    private static <S extends Record> Odds odds(Procedure<S, ?> procedure, String... keys) {
        return Odds.of(procedure, procedure.form().read(List.of(keys)));
    }
}
