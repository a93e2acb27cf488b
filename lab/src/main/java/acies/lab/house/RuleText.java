package acies.lab.house;

import acies.engine.data.Node;
import acies.engine.data.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.api.lowlevel.Serialize;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Changes one entry of a YAML file, and keeps the user's comments and order. */
final class RuleText {
    private static final int WIDTH = 160;

    private RuleText() {}

    /** A null value takes the entry out, with any section that this leaves empty. The text must be a valid map. */
    static String with(String text, List<String> path, @Nullable Node value) {
        MappingNode root = changed((MappingNode) compose(text), path, value);
        root.setFlowStyle(FlowStyle.BLOCK);
        DumpSettings settings = DumpSettings.builder()
                .setSchema(new CoreSchema())
                .setDumpComments(true)
                .setWidth(WIDTH)
                .build();
        return new Present(settings)
                .emitToString(new Serialize(settings).serializeOne(root).iterator());
    }

    private static org.snakeyaml.engine.v2.nodes.Node compose(String text) {
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                .setParseComments(true)
                .build();
        return new Compose(settings).composeString(text).orElseThrow();
    }

    /** Makes a copy, since an alias elsewhere may share the map. */
    private static MappingNode changed(MappingNode map, List<String> path, @Nullable Node value) {
        List<NodeTuple> entries = new ArrayList<>(map.getValue());
        int at = indexOf(map, path.get(0));
        var old = at < 0 ? null : entries.get(at).getValueNode();
        org.snakeyaml.engine.v2.nodes.Node now = null;
        if (path.size() > 1) {
            MappingNode inner = changed(
                    old instanceof MappingNode section ? section : new MappingNode(Tag.MAP, List.of(), FlowStyle.BLOCK),
                    path.subList(1, path.size()),
                    value);
            now = inner.getValue().isEmpty() ? null : inner;
        } else if (value != null
                && !value.isMap()
                && old instanceof MappingNode noted
                && indexOf(noted, "value") >= 0) {
            now = changed(noted, List.of("value"), value);
        } else if (value != null) {
            now = written(value);
            now.setInLineComments(old == null || value.isMap() ? null : old.getInLineComments());
        }
        if (now == null && at >= 0) {
            entries.remove(at);
        } else if (now != null && at >= 0) {
            entries.set(at, new NodeTuple(entries.get(at).getKeyNode(), now));
        } else if (now != null) {
            entries.add(new NodeTuple(
                    written(Node.text(Objects.requireNonNull(value).place(), path.get(0))), now));
        }
        MappingNode copy = new MappingNode(map.getTag(), entries, map.getFlowStyle());
        copy.setBlockComments(map.getBlockComments());
        copy.setInLineComments(map.getInLineComments());
        copy.setEndComments(map.getEndComments());
        return copy;
    }

    private static int indexOf(MappingNode map, String key) {
        return map.getValue().stream()
                .map(entry -> Words.id(((ScalarNode) entry.getKeyNode()).getValue()))
                .toList()
                .indexOf(key);
    }

    private static org.snakeyaml.engine.v2.nodes.Node written(Node value) {
        if (value.isList()) {
            return new SequenceNode(
                    Tag.SEQ, value.items().stream().map(RuleText::written).toList(), FlowStyle.FLOW);
        }
        if (value.isMap()) {
            List<NodeTuple> entries = value.entries().values().stream()
                    .map(entry -> new NodeTuple(written(Node.text(entry.place(), entry.key())), written(entry)))
                    .toList();
            return new MappingNode(Tag.MAP, entries, FlowStyle.BLOCK);
        }
        // Tagged as it would be read, a number or a flag is written without quotes.
        Tag tag = new CoreSchema().getScalarResolver().resolve(value.text(), true);
        return new ScalarNode(tag.equals(Tag.NULL) ? Tag.STR : tag, value.text(), ScalarStyle.PLAIN);
    }
}
