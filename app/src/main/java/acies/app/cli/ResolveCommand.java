package acies.app.cli;

import static java.util.stream.Collectors.joining;

import acies.engine.data.BadInput;
import acies.engine.data.Words;
import acies.engine.dice.Face;
import acies.engine.dice.GivenDice;
import acies.engine.dice.SeededDice;
import acies.engine.procedure.Procedure;
import acies.engine.procedure.Resolution;
import acies.record.library.Rulebook;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Resolve one roll and show its working.",
        footer = {
            "  acies resolve spqr melee a.type=tribal-foot a.charging=true b.type=legionaries --dice 5,2",
            "  acies resolve hoplite morale type=close-infantry class=B7B general-near=true --seed 7",
            "  acies resolve simon-tanks survive survivability=60 --json"
        })
final class ResolveCommand extends ProcedureQuery {
    private static final Pattern COMMAS = Pattern.compile("\\s*,\\s*|\\s+");

    @Option(
            names = "--dice",
            paramLabel = "FACES",
            description = "The dice that you rolled, in order, such as 5,2. Without them, Acies rolls.")
    private @Nullable String dice;

    @Mixin
    private Seed seed = new Seed();

    record Resolved(
            String id,
            String text,
            List<String> lines,
            List<Working.Step> working,
            List<Integer> dice,
            List<Integer> spare,
            @Nullable Long seed) {}

    @Override
    <S extends Record> Answer answer(Rulebook rulebook, Procedure<S, ?> procedure, S situation) {
        List<Integer> given = dice == null ? List.of() : given(dice);
        Resolution<?> resolution =
                Resolution.of(procedure, situation, dice == null ? new SeededDice(seed.value()) : new GivenDice(given));
        List<Working.Step> steps =
                resolution.lines().stream().map(Working.Step::of).toList();
        List<Integer> faces = resolution.faces().stream().map(Face::value).toList();
        Resolved resolved = new Resolved(
                resolution.outcome().id(),
                Working.words(resolution.outcome()),
                steps.stream().map(Working.Step::sentence).toList(),
                steps,
                faces,
                given.stream().skip(faces.size()).toList(),
                dice == null && !faces.isEmpty() ? seed.value() : null);
        return new Answer(
                resolved,
                procedure.title() + " (" + rulebook.id() + ")\n" + Working.of(steps) + "\nResult: " + resolved.text()
                        + " (" + resolved.id() + ")" + spare(resolved.spare())
                        + (resolved.seed() == null ? "" : "\nSeed: " + resolved.seed()));
    }

    private static String spare(List<Integer> faces) {
        return faces.isEmpty()
                ? ""
                : faces.stream().map(String::valueOf).collect(joining(",", "\nDice not needed: ", ""));
    }

    private List<Integer> given(String typed) {
        if (seed.isGiven()) {
            throw new BadInput("give either --dice or --seed, not both");
        }
        return typed.isBlank()
                ? List.of()
                : COMMAS.splitAsStream(typed.strip()).map(ResolveCommand::face).toList();
    }

    private static int face(String typed) {
        try {
            return Integer.parseInt(typed);
        } catch (NumberFormatException notANumber) {
            throw new BadInput("--dice: " + Words.quote(typed) + " is not the face of a die; write them like 5,2");
        }
    }
}
