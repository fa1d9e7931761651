package dev.stackc.document;

import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Parses many texts that are much alike, such as one stack under different switches. It cuts a text at the keys of its
 * first two levels, and parses each different piece once. Whatever is in doubt is left to {@link Document#parse}, so the
 * result is always that one's. Safe to share between threads.
 */
public final class YamlPieces {
    private static final long MOST_CHARACTERS = 2_000_000;

    private final Map<String, MapNode> known = new ConcurrentHashMap<>();
    private final AtomicLong characters = new AtomicLong();

    public Document parse(SourceFile file) {
        // Without aliases a character makes at most two values, so the pieces cannot pass the limit together.
        boolean small = file.text().length() < Math.min(MOST_CHARACTERS, Limit.YAML_NODES.maximum() / 2);
        Assembly assembly = new Assembly(file);
        MapNode root = small ? assembly.root() : null;
        return root == null ? Document.parse(file) : new Document(root, List.of(), List.copyOf(assembly.tagged));
    }

    private @Nullable MapNode piece(String text, int depth) {
        MapNode piece = known.get(text);
        if (piece == null) {
            piece = YamlReader.readEntries(SourceFile.of("piece", text), depth);
            if (piece != null && characters.addAndGet(text.length()) < MOST_CHARACTERS) {
                known.put(text, piece);
            }
        }
        return piece;
    }

    /** Puts one file's tree together. */
    private final class Assembly {
        private final SourceFile file;
        private final String text;
        private final List<Node> tagged = new ArrayList<>();

        Assembly(SourceFile file) {
            this.file = file;
            this.text = file.text();
        }

        @Nullable
        MapNode root() {
            int first = pastComments(0, text.length());
            first = text.startsWith("---\n", first) ? pastComments(first + 4, text.length()) : first;
            return isKey(first, 0) ? mapping(first, text.length(), 0) : null;
        }

        /** Of the lines from one with a key at the indentation. A cut inside brackets or quotes leaves a piece that fails. */
        private @Nullable MapNode mapping(int start, int end, int indent) {
            List<MapNode.Entry> entries = new ArrayList<>();
            for (int from = start, to; from < end; from = to) {
                to = nextLine(from);
                while (to < end && !isKey(to, indent)) {
                    to = nextLine(to);
                }
                if (!(indent == 0 ? addSection(from, to, entries) : addPiece(from, to, indent, entries))) {
                    return null;
                }
            }
            Span span = file.span(
                    start + indent,
                    entries.get(entries.size() - 1).value().span().end());
            MapNode mapping = new MapNode(span, null, entries);
            return mapping.entries().size() == entries.size() ? mapping : null;
        }

        /** A top-level key, whose own keys are cut apart where it has nothing else. */
        private boolean addSection(int start, int end, List<MapNode.Entry> entries) {
            int colon = start;
            while (colon < end && isWordCharacter(text.charAt(colon))) {
                colon++;
            }
            int body = text.startsWith(":\n", colon) ? pastComments(colon + 2, end) : end;
            int indent = indentation(body);
            if (body == end || indent == 0 || !isKey(body, indent)) {
                return addPiece(start, end, 0, entries);
            }
            MapNode inner = addPiece(start, colon + 2, 0, entries) ? mapping(body, end, indent) : null;
            if (inner != null) {
                entries.add(new MapNode.Entry(entries.remove(entries.size() - 1).key(), inner));
            }
            return inner != null;
        }

        private boolean addPiece(int start, int end, int indent, List<MapNode.Entry> entries) {
            MapNode piece = piece(text.substring(start, end), indent == 0 ? 0 : 1);
            if (piece != null) {
                move(piece, start, entries);
            }
            return piece != null;
        }

        private void move(MapNode mapping, int shift, List<MapNode.Entry> entries) {
            for (MapNode.Entry entry : mapping.entries()) {
                entries.add(new MapNode.Entry((ScalarNode) moved(entry.key(), shift), moved(entry.value(), shift)));
            }
        }

        private Node moved(Node node, int shift) {
            Span span = new Span(file, node.span().start() + shift, node.span().end() + shift);
            Node moved;
            if (node instanceof ScalarNode scalar) {
                moved = new ScalarNode(span, scalar.tag(), scalar.text(), scalar.toValue(), scalar.style());
            } else if (node instanceof MapNode mapping) {
                List<MapNode.Entry> entries = new ArrayList<>(mapping.entries().size());
                move(mapping, shift, entries);
                moved = new MapNode(span, mapping.tag(), entries);
            } else {
                List<Node> items = new ArrayList<>(node.items().size());
                for (Node item : node.items()) {
                    items.add(moved(item, shift));
                }
                moved = new ListNode(span, node.tag(), items);
            }
            if (moved.tag() != null) {
                tagged.add(moved);
            }
            return moved;
        }

        /** The next line that is neither blank nor a comment of plain ASCII, which no piece needs to hold. */
        private int pastComments(int line, int end) {
            for (; line < end; line = nextLine(line)) {
                int at = line + indentation(line);
                boolean comment = text.startsWith("#", at);
                while (comment && at < end && text.charAt(at) >= ' ' && text.charAt(at) <= '~') {
                    at++;
                }
                if (!text.startsWith("\n", at)) {
                    return line;
                }
            }
            return end;
        }

        private int nextLine(int at) {
            int end = text.indexOf('\n', at);
            return end < 0 ? text.length() : end + 1;
        }

        private int indentation(int line) {
            int at = line;
            while (at < text.length() && text.charAt(at) == ' ') {
                at++;
            }
            return at - line;
        }

        private boolean isKey(int line, int indent) {
            return line + indent < text.length()
                    && isWordCharacter(text.charAt(line + indent))
                    && indentation(line) == indent;
        }

        private static boolean isWordCharacter(char c) {
            return c == '_' || Character.isLetterOrDigit(c);
        }
    }
}
