package acies.app.cli;

import acies.app.server.ServeCommand;
import acies.engine.data.BadInput;
import acies.engine.data.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs one command line, and turns whatever goes wrong into a message and an exit status. */
public final class Commands {
    static final List<String> NAMES = List.of(
            "serve",
            "list",
            "resolve",
            "odds",
            "battle",
            "replay",
            "simulate",
            "muster",
            "validate",
            "schema",
            "points",
            "rules",
            "amend",
            "report",
            "print",
            "match",
            "heatmap",
            "compare",
            "sweep",
            "completion");
    private static final Set<String> ABOUT = Set.of("-h", "--help", "-V", "--version");
    private static final Set<Class<?>> NUMBERS = Set.of(int.class, Integer.class, long.class, Long.class);
    private static final String JSON = "--json";
    private static final int HELP_WIDTH = 110;

    @Command(
            name = "acies",
            mixinStandardHelpOptions = true,
            description = {
                "A tabletop for ancient miniatures wargames that enforces the rules.",
                "With no command, it starts the server and opens the page."
            },
            footerHeading = "%nExamples:%n",
            footer = {"  acies list scenarios", "  acies odds --help"})
    private static final class Root {}

    private final PrintWriter out;
    private final PrintWriter err;

    public Commands(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    /** The exit status: 0 for success, 2 for bad input and 1 for any other failure. */
    public int run(List<String> typed) {
        boolean json = typed.contains(JSON);
        try {
            List<String> arguments = spelledOut(typed);
            return parser(arguments.get(0), json).execute(arguments.toArray(String[]::new));
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError failure) {
            return report(failure, json);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** The arguments with the command first. */
    private static List<String> spelledOut(List<String> typed) {
        List<String> arguments = new ArrayList<>(typed);
        String first = typed.isEmpty() ? "-" : typed.get(0);
        if (first.equals(JSON) && typed.size() > 1 && !typed.get(1).startsWith("-")) {
            Collections.swap(arguments, 0, 1);
        } else if (first.equals("help")) {
            arguments.remove(0);
            arguments.add("--help");
        } else if (first.startsWith("-") && !ABOUT.contains(first)) {
            arguments.add(0, "serve");
        }
        return arguments;
    }

    /** Only the command that was asked for is loaded, which keeps the start quick. */
    private CommandLine parser(String first, boolean json) {
        CommandLine parser = new CommandLine(new Root());
        for (String name : ABOUT.contains(first) ? NAMES : List.of(first)) {
            parser.addSubcommand(name, command(name));
        }
        String version = "Acies "
                + Objects.requireNonNullElse(Commands.class.getPackage().getImplementationVersion(), "(unpackaged)");
        parser.getCommandSpec().version(version);
        parser.getSubcommands().values().forEach(each -> each.getCommandSpec().version(version));
        return parser.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(HELP_WIDTH)
                .setParameterExceptionHandler((problem, arguments) -> report(misuse(problem), json))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, json));
    }

    static Object command(String name) {
        return switch (name) {
            case "serve" -> new ServeCommand();
            case "list" -> new ListCommand();
            case "resolve" -> new ResolveCommand();
            case "odds" -> new OddsCommand();
            case "battle" -> new BattleCommand();
            case "replay" -> new ReplayCommand();
            case "simulate" -> new SimulateCommand();
            case "muster" -> new MusterCommand();
            case "validate" -> new ValidateCommand();
            case "schema" -> new SchemaCommand();
            case "points" -> new PointsCommand();
            case "rules" -> new RulesCommand();
            case "amend" -> new AmendCommand();
            case "report" -> new ReportCommand();
            case "print" -> new PrintCommand();
            case "match" -> new MatchCommand();
            case "heatmap" -> new HeatMapCommand();
            case "compare" -> new CompareCommand();
            case "sweep" -> new SweepCommand();
            case "completion" -> new CompletionCommand();
            default -> throw new BadInput(Words.unknown("command", name, NAMES));
        };
    }

    private static BadInput misuse(ParameterException problem) {
        String cause = problem.getMessage();
        if (problem instanceof UnmatchedArgumentException extra) {
            String word = extra.getUnmatched().get(0);
            Collection<String> options =
                    problem.getCommandLine().getCommandSpec().optionsMap().keySet();
            cause = extra.isUnknownOption()
                    ? Words.unknown("option", word.replaceFirst("=.*", ""), options)
                    : "did not expect " + Words.quote(word);
        } else if (problem.getArgSpec() instanceof OptionSpec option
                && NUMBERS.contains(option.type())
                && problem.getValue() != null) {
            cause = option.longestName() + ": expected a whole number of a usual size, not "
                    + Words.quote(problem.getValue());
        }
        return new BadInput(
                cause + "\nSee '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    }

    private int report(Throwable failure, boolean json) {
        BadInput problem = failure instanceof BadInput bad ? bad : new BadInput("a fault in Acies itself: " + failure);
        problem.faults().forEach(fault -> err.println("acies: " + fault));
        if (json) {
            out.println(Answer.json(
                    new Errors(problem.faults().stream().map(Errors.Entry::of).toList())));
        }
        if (failure instanceof BadInput) {
            return Answer.BAD_INPUT;
        }
        failure.printStackTrace(err);
        return Answer.FAILED;
    }
}
