package acies.lab.study;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.record.army.ArmyFile;
import acies.record.file.Yaml;
import acies.record.library.Library;
import acies.record.library.Rulebook;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Writes the files that a study names into it, so that it can be kept, or sent to other machines. */
public final class StudyFile {
    private static final Pattern PATH_MARKS = Pattern.compile("[./\\\\]");

    private StudyFile() {}

    /** The files that it names are looked for beside it. */
    public static Study read(Path file) {
        return read(Yaml.read(file), file, opened -> {});
    }

    /** @param opened told of each file that is read */
    public static Study read(Node source, Path beside, Consumer<Path> opened) {
        Node whole = withRules(source, name -> titled(Yaml.read(find(name, beside, opened)), name));
        whole = inline(whole, "scenario", name -> isFile(name) ? Yaml.read(find(name, beside, opened)) : name);
        Node ruled = whole;
        for (String key : List.of("armies", "tournament")) {
            whole = inline(whole, key, name -> isFile(name) ? army(ruled, find(name, beside, opened)) : name);
        }
        return new Study(whole);
    }

    /** With house rules written in where they are named. Their ruleset is the study's, if it names none. */
    public static Node withRules(Node source, UnaryOperator<Node> open) {
        Node whole = inline(inline(source, "rules", open), "compare", open);
        for (String key : List.of("rules", "compare")) {
            Node given = whole.get(key, Map.of());
            for (Node rules : given.isList() ? given.items() : List.of(given)) {
                if (!whole.has("ruleset") && !whole.has("scenario") && rules.has("ruleset")) {
                    whole = whole.with("ruleset", rules.get("ruleset"));
                }
            }
        }
        return whole;
    }

    private static Node army(Node study, Path file) {
        Rulebook plain = Library.standard().rulebookOf(study);
        Node rules = study.get("rules", Map.of());
        return ArmyFile.read(plain.with(rules.with("ruleset", rules.get("ruleset", plain.id()))), file);
    }

    private static Node titled(Node rules, Node name) {
        return rules.with("title", rules.get("title", name.text().replaceFirst(".*[/\\\\]", "")));
    }

    private static Node inline(Node source, String key, UnaryOperator<Node> open) {
        Node given = source.find(key);
        if (given == null) {
            return source;
        }
        UnaryOperator<Node> each = item -> item.isMap() ? item : open.apply(item);
        return source.with(
                key,
                given.isList()
                        ? Node.list(
                                given.place(), given.items().stream().map(each).toList())
                        : each.apply(given));
    }

    private static boolean isFile(Node name) {
        return PATH_MARKS.matcher(name.text()).find();
    }

    private static Path find(Node name, Path beside, Consumer<Path> opened) {
        try {
            Path file = beside.resolveSibling(name.text());
            if (!Files.exists(file)) {
                throw name.fault("there is no file " + file);
            }
            opened.accept(file);
            return file;
        } catch (InvalidPathException wrong) {
            throw new BadInput(name.place(), "no file can have that name");
        }
    }
}
