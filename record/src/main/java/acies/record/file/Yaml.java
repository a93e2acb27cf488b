package acies.record.file;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** YAML, and so JSON, as a tree that knows its lines. Keys are read as ids, and aliases are expanded. */
public final class Yaml {
    private static final int DEEPEST = 32;
    private static final int MOST_VALUES = 200_000;

    private final String source;
    private int values;

    private Yaml(String source) {
        this.source = source;
    }

    public static Node read(Path file) {
        return UserFile.read(file).tree();
    }

    /** The source names the text in messages. */
    public static Node parse(String source, String text) {
        Yaml yaml = new Yaml(source);
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                // The reader copies all that it holds whenever it refills.
                .setBufferSize(text.length() + 1)
                .setCodePointLimit(TextFile.LARGEST)
                .setMaxAliasesForCollections(MOST_VALUES)
                .build();
        try {
            return new Composer(settings, yaml.new Bounded(settings, text))
                    .getSingleNode()
                    .map(root -> yaml.convert(root, root.getStartMark(), 0))
                    .orElseThrow(() -> new BadInput(new Place(source, 1), "the file is empty"));
        } catch (MarkedYamlEngineException failure) {
            throw new BadInput(yaml.place(failure.getProblemMark()), "this is not valid YAML: " + failure.getProblem());
        } catch (YamlEngineException failure) {
            throw new BadInput(new Place(source, 1), "this is not valid YAML: " + failure.getMessage());
        }
    }

    public static String write(Node tree) {
        return YamlWriter.write(tree);
    }

    private Node convert(org.snakeyaml.engine.v2.nodes.Node node, Optional<Mark> mark, int depth) {
        Place place = place(mark);
        check(place, depth, ++values);
        if (node instanceof SequenceNode list) {
            return Node.list(
                    place,
                    list.getValue().stream()
                            .map(item -> convert(item, item.getStartMark(), depth + 1))
                            .toList());
        }
        if (node instanceof ScalarNode scalar) {
            return Node.text(place, scalar.getTag().equals(Tag.NULL) ? "" : scalar.getValue());
        }
        Map<String, Node> entries = new LinkedHashMap<>();
        for (NodeTuple entry : ((MappingNode) node).getValue()) {
            Optional<Mark> line = entry.getKeyNode().getStartMark();
            String key = Words.id(convert(entry.getKeyNode(), line, depth + 1).text());
            if (entries.put(key, convert(entry.getValueNode(), line, depth + 1)) != null) {
                throw new BadInput(place(line), Words.quote(key) + " is given twice");
            }
        }
        return Node.map(place, entries);
    }

    private static void check(Place place, int depth, int values) {
        if (depth > DEEPEST) {
            throw new BadInput(place, "values are nested more than " + DEEPEST + " deep");
        }
        if (values > MOST_VALUES) {
            throw new BadInput(place, "the file has more than " + MOST_VALUES + " values");
        }
    }

    /** Stops at a limit as the text is read. Aliases are counted again once they are expanded. */
    private final class Bounded extends ParserImpl {
        private int depth;
        private int read;

        Bounded(LoadSettings settings, String text) {
            super(settings, new StreamReader(settings, text));
        }

        @Override
        public Event next() {
            Event event = super.next();
            if (event instanceof NodeEvent) {
                check(place(event.getStartMark()), depth, ++read);
            }
            if (event instanceof CollectionStartEvent) {
                depth++;
            } else if (event instanceof CollectionEndEvent) {
                depth--;
            }
            return event;
        }
    }

    private Place place(Optional<Mark> mark) {
        return new Place(source, mark.map(at -> at.getLine() + 1).orElse(1));
    }
}
