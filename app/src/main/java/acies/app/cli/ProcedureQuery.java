package acies.app.cli;

import acies.engine.procedure.Procedure;
import acies.record.library.Rulebook;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;

/** A command about one procedure, in a situation given as keys. */
abstract class ProcedureQuery extends Query.UnderRules {
    @Parameters(index = "0", paramLabel = "RULESET", description = "See 'acies list rulesets'.")
    private String ruleset = "";

    @Parameters(index = "1", paramLabel = "PROCEDURE", description = "See 'acies list procedures RULESET'.")
    private String procedure = "";

    @Parameters(
            index = "2..*",
            paramLabel = "KEY=VALUE",
            description = "The situation. A flag is given as key=true, and is false when left out.")
    private List<String> keys = new ArrayList<>();

    abstract <S extends Record> Answer answer(Rulebook rulebook, Procedure<S, ?> chosen, S situation);

    @Override
    final Answer answer() {
        Rulebook rulebook = rulebook(ruleset);
        return ask(rulebook, rulebook.procedure(procedure));
    }

    private <S extends Record> Answer ask(Rulebook rulebook, Procedure<S, ?> chosen) {
        return answer(rulebook, chosen, chosen.form().read(keys));
    }
}
