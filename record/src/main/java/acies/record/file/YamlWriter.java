package acies.record.file;

import acies.engine.data.Node;
import java.util.ArrayList;
import java.util.List;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.api.lowlevel.Serialize;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.resolver.ScalarResolver;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Writes YAML as the built-in files have it: each unit or feature on a line of its own, and long texts folded. */
final class YamlWriter {
    private static final int WIDTH = 120;

    private YamlWriter() {}

    static String write(Node tree) {
        if (!tree.isMap() || tree.entries().isEmpty()) {
            return text(node(tree, false), false);
        }
        StringBuilder text = new StringBuilder();
        tree.entries().forEach((key, value) -> {
            boolean prose = !value.isMap()
                    && !value.isList()
                    && (value.text().length() > WIDTH || value.text().contains("\n"));
            NodeTuple entry = new NodeTuple(
                    scalar(key, ScalarStyle.PLAIN),
                    prose ? scalar(value.text(), ScalarStyle.FOLDED) : node(value, false));
            text.append(text(new MappingNode(Tag.MAP, List.of(entry), FlowStyle.BLOCK), prose));
        });
        return text.toString();
    }

    private static String text(org.snakeyaml.engine.v2.nodes.Node node, boolean folded) {
        DumpSettings settings = DumpSettings.builder()
                .setSchema(new TextSchema())
                .setWidth(folded ? WIDTH : Integer.MAX_VALUE)
                .setIndicatorIndent(2)
                .setIndentWithIndicator(true)
                .build();
        return new Present(settings)
                .emitToString(new Serialize(settings).serializeOne(node).iterator());
    }

    private static org.snakeyaml.engine.v2.nodes.Node node(Node tree, boolean inList) {
        if (tree.isList()) {
            boolean flat = inList || tree.items().stream().noneMatch(Node::isMap);
            return new SequenceNode(
                    Tag.SEQ, tree.items().stream().map(item -> node(item, true)).toList(), style(flat));
        }
        if (!tree.isMap()) {
            return scalar(tree.text(), ScalarStyle.PLAIN);
        }
        List<NodeTuple> entries = new ArrayList<>();
        tree.entries()
                .forEach((key, value) ->
                        entries.add(new NodeTuple(scalar(key, ScalarStyle.PLAIN), node(value, inList))));
        boolean flat = inList
                || tree.entries().values().stream()
                        .noneMatch(value -> value.isMap()
                                || (value.isList() && value.items().stream().anyMatch(Node::isMap)));
        return new MappingNode(Tag.MAP, entries, style(flat));
    }

    private static FlowStyle style(boolean flat) {
        return flat ? FlowStyle.FLOW : FlowStyle.BLOCK;
    }

    private static ScalarNode scalar(String text, ScalarStyle style) {
        return new ScalarNode(Tag.STR, text, style);
    }

    /** Every value is text, so none needs quotes but those that would be read back as nothing. */
    private static final class TextSchema extends FailsafeSchema {
        private final ScalarResolver core = new CoreSchema().getScalarResolver();

        @Override
        public ScalarResolver getScalarResolver() {
            return (value, implicit) -> core.resolve(value, implicit).equals(Tag.NULL) ? Tag.NULL : Tag.STR;
        }
    }
}
