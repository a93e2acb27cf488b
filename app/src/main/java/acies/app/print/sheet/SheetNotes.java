package acies.app.print.sheet;

import static j2html.TagCreator.text;

import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.record.file.Yaml;
import acies.table.game.Ruleset;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A ruleset's {@code sheet.yaml}: the words that join its rule data into a sheet. It holds no value of its own, but
 * names each by its path. A ruleset without the file gets its bare tables.
 */
public record SheetNotes(Node source) {
    private static final Pattern CITATION = Pattern.compile("\\{([^}]+)}");

    public static SheetNotes of(Ruleset ruleset) {
        String path = ruleset.id() + "/sheet.yaml";
        try (InputStream in = ruleset.getClass().getResourceAsStream("/acies/data/" + path)) {
            Node source = in == null
                    ? Node.of(Place.NOWHERE, Map.of())
                    : Yaml.parse(path, new String(in.readAllBytes(), StandardCharsets.UTF_8));
            source.allow(List.of(
                    "base",
                    "card",
                    "boxes",
                    "blanks",
                    "diced",
                    "each",
                    "commands",
                    "victory",
                    "omit",
                    "sequence",
                    "notes"));
            return new SheetNotes(source);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The ruleset's word for bases. */
    public String bases() {
        return noun(1);
    }

    String base() {
        return noun(0);
    }

    public String count(int bases) {
        return bases + " " + noun(bases == 1 ? 0 : 1);
    }

    private String noun(int form) {
        return source.get("base", List.of("base", "bases")).items().get(form).text();
    }

    /** The section whose note says how a battle is won. */
    String victory() {
        return source.get("victory", "victory").text();
    }

    /** Whether troops belong to the nearest leader's command, where a scenario names none. */
    boolean hasCommands() {
        return source.get("commands", false).flag();
    }

    List<String> list(String key) {
        return source.get(key, List.of()).items().stream().map(Node::text).toList();
    }

    Map<String, String> map(String key) {
        Map<String, String> texts = new LinkedHashMap<>();
        source.get(key, Map.of()).entries().forEach((name, text) -> texts.put(name, text.text()));
        return texts;
    }

    /** The paths whose values the notes give. */
    Set<String> cited() {
        return map("notes").values().stream()
                .flatMap(note -> CITATION.matcher(note).results())
                .map(citation -> citation.group(1))
                .collect(Collectors.toSet());
    }

    /** A note, with each path replaced. */
    static List<DomContent> fill(String note, Function<String, DomContent> values) {
        List<DomContent> parts = new ArrayList<>();
        int from = 0;
        for (Matcher citation = CITATION.matcher(note); citation.find(); from = citation.end()) {
            parts.add(text(note.substring(from, citation.start())));
            parts.add(values.apply(citation.group(1)));
        }
        parts.add(text(note.substring(from)));
        return parts;
    }
}
