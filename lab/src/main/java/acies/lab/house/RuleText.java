package acies.lab.house;

import acies.engine.data.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.api.lowlevel.Serialize;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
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
    static String with(String text, List<String> path, acies.engine.data.@Nullable Node value) {
        MappingNode root = changed((MappingNode) unshared(compose(text)), path, value);
        root.setFlowStyle(FlowStyle.BLOCK);
        DumpSettings settings = DumpSettings.builder()
                .setSchema(new CoreSchema())
                .setDumpComments(true)
                .setWidth(WIDTH)
                .build();
        return new Present(settings)
                .emitToString(new Serialize(settings).serializeOne(root).iterator());
    }

    private static Node compose(String text) {
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                .setParseComments(true)
                .build();
        return new Compose(settings).composeString(text).orElseThrow();
    }

    /** With each alias written out, so that a change in one place is not a change in two. */
    private static Node unshared(Node node) {
        if (node instanceof ScalarNode scalar) {
            return commented(new ScalarNode(node.getTag(), scalar.getValue(), scalar.getScalarStyle()), node);
        }
        if (node instanceof SequenceNode list) {
            var items = list.getValue().stream().map(RuleText::unshared).toList();
            return commented(new SequenceNode(node.getTag(), items, list.getFlowStyle()), node);
        }
        MappingNode map = (MappingNode) node;
        List<NodeTuple> entries = map.getValue().stream()
                .map(entry -> new NodeTuple(unshared(entry.getKeyNode()), unshared(entry.getValueNode())))
                .toList();
        return commented(new MappingNode(node.getTag(), entries, map.getFlowStyle()), node);
    }

    private static <N extends Node> N commented(N copy, Node model) {
        copy.setBlockComments(model.getBlockComments());
        copy.setInLineComments(model.getInLineComments());
        copy.setEndComments(model.getEndComments());
        return copy;
    }

    private static MappingNode changed(MappingNode map, List<String> path, acies.engine.data.@Nullable Node value) {
        List<NodeTuple> entries = new ArrayList<>(map.getValue());
        int at = indexOf(map, path.get(0));
        var old = at < 0 ? null : entries.get(at).getValueNode();
        Node now = null;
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
            entries.add(new NodeTuple(scalar(path.get(0)), now));
        }
        return commented(new MappingNode(map.getTag(), entries, map.getFlowStyle()), map);
    }

    private static int indexOf(MappingNode map, String key) {
        return map.getValue().stream()
                .map(entry -> Words.id(((ScalarNode) entry.getKeyNode()).getValue()))
                .toList()
                .indexOf(key);
    }

    private static Node written(acies.engine.data.Node value) {
        if (value.isList()) {
            return new SequenceNode(
                    Tag.SEQ, value.items().stream().map(RuleText::written).toList(), FlowStyle.FLOW);
        }
        if (value.isMap()) {
            List<NodeTuple> entries = value.entries().values().stream()
                    .map(entry -> new NodeTuple(scalar(entry.key()), written(entry)))
                    .toList();
            return new MappingNode(Tag.MAP, entries, FlowStyle.BLOCK);
        }
        return scalar(value.text());
    }

    /** Tagged as it would be read, a number or a flag is written without quotes. */
    private static Node scalar(String text) {
        Tag tag = new CoreSchema().getScalarResolver().resolve(text, true);
        return new ScalarNode(tag.equals(Tag.NULL) ? Tag.STR : tag, text, ScalarStyle.PLAIN);
    }
}
