package acies.app.cli;

import acies.bots.BotKind;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.record.file.Yaml;
import acies.record.library.Fixture;
import acies.record.library.Library;
import acies.record.validate.FileKind;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command in which bots fight a scenario. */
abstract class BattleQuery extends Query.UnderRules {
    @Parameters(paramLabel = "SCENARIO", description = "An id from 'acies list scenarios', or a YAML file.")
    private String scenario = "";

    @Option(
            names = "--bots",
            paramLabel = "A,B",
            description = "The players of sides a and b, from 'acies list bots'. One name means both (default: drill).")
    private String bots = BotKind.DRILL.id();

    @Mixin
    Seed seed = new Seed();

    final Fixture fixture() {
        return Library.standard().open(source(scenario), houseRules());
    }

    /** A scenario by its id or its file. */
    static Node source(String scenario) {
        Path file = file(scenario);
        return file == null
                ? Library.standard().scenario(scenario)
                : Arguments.expect(Yaml.read(file), FileKind.SCENARIO);
    }

    private static @Nullable Path file(String scenario) {
        Library library = Library.standard();
        return Arguments.file(
                scenario,
                library.rulesets().stream()
                        .flatMap(ruleset -> library.scenarios(ruleset.id()).stream())
                        .toList());
    }

    final BotKind bot(Side side) {
        List<String> names = List.of(bots.split(",", -1));
        if (names.size() > 2) {
            throw new BadInput("--bots: give one name or two, not " + Words.quote(bots));
        }
        return BotKind.named(names.get(side.of(0, names.size() - 1)));
    }

    final void checkOutput(@Nullable Path file) {
        if (file != null) {
            Arguments.writable(file, file(scenario), rulesFile);
        }
    }
}
