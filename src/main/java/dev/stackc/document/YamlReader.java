package dev.stackc.document;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.rule.YamlSyntax;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;

/** Builds trees from SnakeYAML's events. Composing them here bounds nesting and alias expansion, each at its line. */
public final class YamlReader {
    private static final String STANDARD_TAG = "tag:yaml.org,2002:";

    /** A long text counts as several values, since every alias of it is read anew by whoever walks the tree. */
    private static final int CHARACTERS_IN_A_VALUE = 64;

    private final SourceFile file;
    private final Parser parser;
    private final boolean uniqueAnchors;
    private final Map<String, Anchor> anchors = new HashMap<>();
    private final List<Document.Duplicate> duplicates = new ArrayList<>();
    private final List<Node> tagged = new ArrayList<>();
    private long expandedNodes;
    private int deepest;
    private int lastEnd;

    /** Whether nothing so far could mean something else, or change what follows, in a longer text. */
    private boolean selfContained = true;

    private final List<Span> starts = new ArrayList<>();

    private record Anchor(Node node, long size, int height) {}

    private YamlReader(SourceFile file, boolean uniqueAnchors) {
        this.uniqueAnchors = uniqueAnchors;
        this.file = file;
        this.parser = new ParserImpl(new YamlInput(file), new LoaderOptions());
    }

    /** The one document of a file. */
    public static Document read(SourceFile file) {
        YamlReader reader = new YamlReader(file, true);
        List<Document> documents = reader.readAll();
        if (documents.size() > 1) {
            throw new Fault(
                    YamlSyntax.RULE,
                    reader.starts.get(1),
                    "a second YAML document starts here, but only one is expected");
        }
        return documents.isEmpty()
                ? new Document(
                        new ScalarNode(file.span(0, 0), null, "", None.NONE, ScalarNode.Style.PLAIN),
                        List.of(),
                        List.of())
                : documents.get(0);
    }

    /** Every document of a stream. As YAML itself allows, and PyYAML does not, an anchor's name may be used again. */
    public static List<Document> readAll(SourceFile file) {
        return new YamlReader(file, false).readAll();
    }

    /**
     * Some entries of a block mapping that stands at a depth. Null unless they mean the same between any other entries: no
     * anchor, merge, duplicate, directive or document marker is among them.
     */
    static @Nullable MapNode readEntries(SourceFile piece, int depth) {
        try {
            YamlReader reader = new YamlReader(piece, true);
            List<Document> documents = reader.documents(depth);
            return reader.selfContained
                            && documents.size() == 1
                            && documents.get(0).duplicates().isEmpty()
                            && documents.get(0).root() instanceof MapNode entries
                    ? entries
                    : null;
        } catch (YAMLException | IllegalArgumentException | Fault malformed) {
            return null;
        }
    }

    private List<Document> readAll() {
        try {
            return documents(0);
        } catch (MarkedYAMLException malformed) {
            throw syntaxFault(malformed);
        } catch (YAMLException | IllegalArgumentException malformed) {
            throw new Fault(YamlSyntax.RULE, here(), "not valid YAML: " + malformed.getMessage());
        } catch (Fault fault) {
            throw fault.orAt(here());
        }
    }

    private List<Document> documents(int depth) {
        List<Document> documents = new ArrayList<>();
        parser.getEvent();
        while (!parser.checkEvent(Event.ID.StreamEnd)) {
            Event start = parser.getEvent();
            starts.add(file.span(
                    start.getStartMark().getIndex(), start.getEndMark().getIndex()));
            Node root = node(depth);
            selfContained &=
                    parser.getEvent().getStartMark().getIndex() == file.text().length() && anchors.isEmpty();
            documents.add(new Document(root, List.copyOf(duplicates), List.copyOf(tagged)));
            anchors.clear();
            duplicates.clear();
            tagged.clear();
        }
        return documents;
    }

    private Node node(int depth) {
        NodeEvent event = (NodeEvent) parser.getEvent();
        Span span =
                file.span(event.getStartMark().getIndex(), event.getEndMark().getIndex());
        lastEnd = span.end();
        // A value that is left out after "? key" stands where the next key does.
        selfContained &= span.start() < file.text().length();
        if (event instanceof AliasEvent) {
            return alias(event.getAnchor(), span, depth);
        }
        if (uniqueAnchors && anchors.containsKey(event.getAnchor())) {
            throw new Fault(YamlSyntax.RULE, span, "the anchor &" + event.getAnchor() + " is defined twice");
        }
        long nodesBefore = expandedNodes;
        int deepestBefore = deepest;
        deepest = depth;
        count(1 + (event instanceof ScalarEvent text ? text.getValue().length() / CHARACTERS_IN_A_VALUE : 0), depth);
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar, span)
                : collection((CollectionStartEvent) event, span.start(), depth);
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), new Anchor(node, expandedNodes - nodesBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        if (node.tag() != null) {
            tagged.add(node);
        }
        return node;
    }

    private Node alias(String name, Span span, int depth) {
        Anchor anchor = anchors.get(name);
        if (anchor == null) {
            throw new Fault(YamlSyntax.RULE, span, "the alias *" + name + " names no anchor that ends before it")
                    .note(Spelling.hint(name, anchors.keySet()));
        }
        count(anchor.size(), depth + anchor.height());
        return anchor.node();
    }

    private void count(long nodes, int depth) {
        expandedNodes += nodes;
        deepest = Math.max(deepest, depth);
        Limit.YAML_NODES.check(expandedNodes);
        Limit.NESTING.check(depth);
    }

    private ScalarNode scalar(ScalarEvent event, Span written) {
        ScalarNode.Style style = switch (event.getScalarStyle()) {
            case SINGLE_QUOTED -> ScalarNode.Style.SINGLE_QUOTED;
            case DOUBLE_QUOTED -> ScalarNode.Style.DOUBLE_QUOTED;
            case LITERAL -> ScalarNode.Style.LITERAL;
            case FOLDED -> ScalarNode.Style.FOLDED;
            default -> ScalarNode.Style.PLAIN;
        };
        String text = event.getValue();
        String tag = event.getTag();
        Span span = tag == null && event.getAnchor() == null ? written : withoutProperties(written);
        if (tag == null || tag.equals("!")) {
            return new ScalarNode(span, null, text, event.isPlain() ? YamlScalars.plain(text) : Str.of(text), style);
        }
        String type = tag.startsWith(STANDARD_TAG)
                ? tag.substring(STANDARD_TAG.length()).replace("python/unicode", "str")
                : "";
        if (!List.of("str", "null", "int", "float", "bool", "timestamp").contains(type)) {
            return new ScalarNode(span, shortTag(tag), text, Str.of(text), style);
        }
        Value value = YamlScalars.tagged(type, text);
        if (value == null) {
            throw new Fault(YamlSyntax.RULE, written, "the value does not fit its tag !!" + type);
        }
        return new ScalarNode(span, null, text, value, style);
    }

    /** Skips the tag and anchor before a scalar, so that its span starts at its text. */
    private Span withoutProperties(Span written) {
        String text = file.text();
        int start = written.start();
        while (start < written.end() && (text.charAt(start) == '!' || text.charAt(start) == '&')) {
            while (start < written.end() && !Character.isWhitespace(text.charAt(start))) {
                start++;
            }
            while (start < written.end() && Character.isWhitespace(text.charAt(start))) {
                start++;
            }
        }
        return file.span(start, written.end());
    }

    private static String shortTag(String tag) {
        return tag.startsWith(STANDARD_TAG) ? "!!" + tag.substring(STANDARD_TAG.length()) : tag;
    }

    private Node collection(CollectionStartEvent event, int start, int depth) {
        boolean isList = event.is(Event.ID.SequenceStart);
        String tag = event.getTag() == null ? "!" : shortTag(event.getTag());
        String custom = tag.equals("!") || tag.equals(isList ? "!!seq" : "!!map") ? null : tag;
        List<Node> children = new ArrayList<>();
        while (!parser.checkEvent(isList ? Event.ID.SequenceEnd : Event.ID.MappingEnd)) {
            children.add(node(depth + 1));
        }
        Event end = parser.getEvent();
        if (event.isFlow()) {
            lastEnd = end.getEndMark().getIndex();
        }
        Span span = file.span(start, lastEnd);
        return isList ? new ListNode(span, custom, children) : new MapNode(span, custom, entries(children));
    }

    /** Pairs keys with values. Merged entries come first, and those of a later merged mapping before an earlier. */
    private List<MapNode.Entry> entries(List<Node> keysAndValues) {
        List<MapNode.Entry> merged = new ArrayList<>();
        List<MapNode.Entry> own = new ArrayList<>();
        Map<Value, ScalarNode> seen = new HashMap<>();
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            ScalarNode key = key(keysAndValues.get(i));
            Node value = keysAndValues.get(i + 1);
            if (key.style() == ScalarNode.Style.PLAIN && key.text().equals("<<")) {
                selfContained = false;
                merge(value, merged);
                continue;
            }
            ScalarNode earlier = seen.put(key.toValue(), key);
            if (earlier != null) {
                duplicates.add(new Document.Duplicate(earlier, key));
            }
            own.add(new MapNode.Entry(key, value));
        }
        merged.addAll(own);
        return merged;
    }

    private static ScalarNode key(Node node) {
        if (node instanceof ScalarNode scalar) {
            return scalar;
        }
        throw new Fault(YamlSyntax.RULE, node.span(), node.describe() + " cannot be a key")
                .note(node.span().text().startsWith("{") ? "a value that starts with {{ needs quotes around it" : null);
    }

    private static void merge(Node value, List<MapNode.Entry> merged) {
        List<Node> sources = value instanceof ListNode ? value.items() : List.of(value);
        for (int i = sources.size() - 1; i >= 0; i--) {
            if (!(sources.get(i) instanceof MapNode mapping)) {
                throw new Fault(YamlSyntax.RULE, value.span(), "<< merges a mapping or a list of mappings");
            }
            merged.addAll(mapping.entries());
        }
    }

    private Fault syntaxFault(MarkedYAMLException malformed) {
        Mark problem = malformed.getProblemMark();
        Mark context = malformed.getContextMark();
        String doing = malformed.getContext();
        // An unfinished key or quote is noticed lines later; the place to mend is where it began.
        boolean unfinished = doing != null && (doing.contains("simple key") || doing.contains("quoted scalar"));
        Mark place = context != null && (unfinished || problem == null) ? context : problem;
        int offset = place == null ? lastEnd : place.getIndex();
        String cause = file.text().startsWith("\t", offset)
                ? "a tab cannot indent or separate here; use spaces"
                : String.valueOf(malformed.getProblem()).strip();
        Fault fault = new Fault(YamlSyntax.RULE, file.span(offset, offset + 1), "not valid YAML: " + cause);
        int space = file.text().indexOf(":\u00A0");
        if (space >= 0) {
            fault = fault.note(
                    "the space after the colon at " + file.span(space, space).location() + " is a no-break space");
        }
        if (context == null || doing == null) {
            return fault;
        }
        return fault.note(doing + " that starts at "
                + file.span(context.getIndex(), context.getIndex()).location());
    }

    private Span here() {
        return file.span(lastEnd - 1, lastEnd);
    }
}
