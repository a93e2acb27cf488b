package acies.app.cli;

import acies.bots.BotKind;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.engine.procedure.Contest;
import acies.engine.procedure.Procedure;
import acies.record.library.Library;
import acies.table.game.Ruleset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = "List the rulesets, scenarios, army lists, bots or procedures.",
        footer = {"  acies list rulesets", "  acies list scenarios hoplite", "  acies list procedures spqr"})
final class ListCommand extends Query.UnderRules {
    private static final List<String> KINDS = List.of("rulesets", "scenarios", "armies", "bots", "procedures");

    @Parameters(index = "0", paramLabel = "WHAT", description = "rulesets, scenarios, armies, bots or procedures.")
    private String kind = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "RULESET",
            description = "Only this ruleset's. Its procedures are shown with their keys.")
    private @Nullable String only;

    record Items(List<?> items) {}

    record RulesetItem(String id, String title, String credit) {}

    record BotItem(String id, String description) {}

    record ScenarioItem(String id, String ruleset, String title, String date, String summary) {}

    record ArmyItem(String id, String ruleset, String name, String text) {}

    record ProcedureItem(String id, String ruleset, String title, boolean toFinish, List<KeyList.Key> keys) {}

    @Override
    Answer answer() {
        Library library = Library.standard();
        Node house = houseRules();
        String named = only == null && house != null ? library.rulebookOf(house).id() : only;
        if (house != null && named != null) {
            rulebook(named);
        }
        List<Ruleset> rulesets = named == null ? library.rulesets() : List.of(library.ruleset(named));
        return switch (Words.id(kind)) {
            case "rulesets" -> rulesets(rulesets);
            case "bots" -> bots();
            case "scenarios" ->
                byRuleset(
                        rulesets,
                        ruleset -> library.scenarios(ruleset).stream().map(id -> scenario(ruleset, id)),
                        item -> List.of(item.id(), item.date(), item.title() + ". " + item.summary()));
            case "armies" ->
                byRuleset(
                        rulesets,
                        ruleset -> library.armies(ruleset).stream().map(id -> army(ruleset, id)),
                        item -> List.of(item.id(), item.name(), item.text()));
            case "procedures" ->
                named == null
                        ? byRuleset(rulesets, this::procedures, item -> List.of(item.id(), "", item.title()))
                        : withKeys(procedures(rulesets.get(0).id()).toList());
            default -> throw new BadInput(Words.unknown("list", kind, KINDS));
        };
    }

    private static Answer rulesets(List<Ruleset> rulesets) {
        Grid grid = new Grid("ll");
        for (Ruleset ruleset : rulesets) {
            grid.add(ruleset.id(), ruleset.title());
            grid.add("", ruleset.credit());
        }
        return new Answer(
                new Items(rulesets.stream()
                        .map(ruleset -> new RulesetItem(ruleset.id(), ruleset.title(), ruleset.credit()))
                        .toList()),
                grid.toString());
    }

    private static Answer bots() {
        List<BotItem> bots = Arrays.stream(BotKind.values())
                .map(bot -> new BotItem(bot.id(), bot.description()))
                .toList();
        Grid grid = new Grid("ll");
        bots.forEach(bot -> grid.add(bot.id(), bot.description()));
        return new Answer(new Items(bots), grid.toString());
    }

    private static <T> Answer byRuleset(
            List<Ruleset> rulesets, Function<String, Stream<T>> finder, Function<T, List<String>> row) {
        List<T> all = new ArrayList<>();
        Grid grid = new Grid("lll");
        for (Ruleset ruleset : rulesets) {
            List<T> items = finder.apply(ruleset.id()).toList();
            all.addAll(items);
            grid.heading(ruleset.id() + ": " + ruleset.title());
            items.forEach(item -> grid.add(row.apply(item)));
            grid.heading("");
        }
        return new Answer(new Items(all), grid.toString());
    }

    private static ScenarioItem scenario(String ruleset, String id) {
        Node scenario = Library.standard().scenario(id);
        return new ScenarioItem(
                id,
                ruleset,
                scenario.get("title").text(),
                scenario.get("date", "").text(),
                scenario.get("summary", "").text());
    }

    private static ArmyItem army(String ruleset, String id) {
        Node list = Library.standard().army(ruleset, id);
        return new ArmyItem(
                id, ruleset, list.get("name").text(), list.get("text", "").text());
    }

    private Stream<ProcedureItem> procedures(String ruleset) {
        List<Procedure<?, ?>> procedures = rulebook(ruleset).rules().procedures();
        return procedures.stream()
                .map(procedure -> new ProcedureItem(
                        procedure.id(),
                        ruleset,
                        procedure.title(),
                        procedure instanceof Contest,
                        procedure.form().fields().stream().map(KeyList.Key::of).toList()));
    }

    private static Answer withKeys(List<ProcedureItem> procedures) {
        KeyList keys = new KeyList();
        String text = procedures.stream()
                .map(item -> item.id() + ": " + item.title() + (item.toFinish() ? " (takes --to-finish)" : "") + "\n"
                        + keys.of(item.id(), item.keys()))
                .collect(Collectors.joining("\n"));
        return new Answer(new Items(procedures), text + "\nA key marked * must be given.");
    }
}
