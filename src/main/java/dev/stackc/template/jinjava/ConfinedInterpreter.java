package dev.stackc.template.jinjava;

import com.hubspot.jinjava.Jinjava;
import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.interpret.Context;
import com.hubspot.jinjava.interpret.InterpreterFactory;
import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.interpret.TemplateError;
import com.hubspot.jinjava.tree.Node;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Jinjava's interpreter with our variables and files. It stops at the first error, where Jinjava would go on. */
final class ConfinedInterpreter extends JinjavaInterpreter {
    private static final int FILE_STEPS = 200;

    private final JinjavaRender session;
    private final Map<SourceFile, Node> trees = new HashMap<>();
    private @Nullable SourceFile loaded;
    private @Nullable TokenPlaces parsing;

    private ConfinedInterpreter(JinjavaRender session, Jinjava jinjava, Context context, JinjavaConfig config) {
        super(jinjava, context, config);
        this.session = session;
    }

    private ConfinedInterpreter(JinjavaRender session, JinjavaInterpreter importer) {
        super(importer);
        this.session = session;
    }

    static InterpreterFactory factory(JinjavaRender session) {
        return new InterpreterFactory() {
            @Override
            public JinjavaInterpreter newInstance(JinjavaInterpreter importer) {
                return new ConfinedInterpreter(session, importer);
            }

            @Override
            public JinjavaInterpreter newInstance(Jinjava jinjava, Context context, JinjavaConfig config) {
                return new ConfinedInterpreter(session, jinjava, context, config);
            }
        };
    }

    @Override
    public void addError(TemplateError error) {
        throw Failures.of(error).orAt(parsing != null ? parsing.of(error) : session.tag);
    }

    @Override
    public String getResource(String name) {
        session.host.budget().spend(FILE_STEPS);
        Path path = session.host.sandbox().find(name, session.host.searchFolders("templates"));
        if (path == null) {
            throw new Fault(FileUnreadable.RULE, null, "there is no template " + name);
        }
        loaded = session.host.sandbox().read(path.normalize());
        return loaded.text();
    }

    /** The file that a tag has just asked for, or text that a tag or filter has made, which stands at that tag. */
    @Override
    public Node parse(String text) {
        SourceFile file = loaded;
        loaded = null;
        if (file != null && file.text().equals(text)) {
            return trees.computeIfAbsent(file, unused -> parse(file.span(0, text.length())));
        }
        session.host.budget().spend(text.length());
        Span site = session.site();
        return parse(SourceFile.derived(site.file().name(), text, SourceMap.whole(text.length(), site))
                .span(0, text.length()));
    }

    Node parse(Span source) {
        TokenPlaces places = new TokenPlaces(source, getConfig());
        parsing = places;
        try {
            Node root = super.parse(source.text());
            new PlacedNodes(session, places).replaceChildren(root, 0);
            return root;
        } finally {
            parsing = null;
        }
    }

    /** The way of {@code include}, {@code cycle} and their kin to a variable. */
    @Override
    public @Nullable Object retraceVariable(String path, int line, int position) {
        boolean literal = path.isBlank() || !Character.isJavaIdentifierStart(path.charAt(0));
        return literal ? null : resolveELExpression(path, line);
    }

    @Override
    public @Nullable Object resolveELExpression(String expression, int line) {
        // Jinjava's work for each name grows with the scopes that are open.
        session.host.budget().spend(JinjavaRender.NODE_STEPS / 2 + 4L * getScopeDepth());
        Object value = super.resolveELExpression(expression, line);
        if (session.looping) {
            session.looping = false;
            int passes = value instanceof Collection<?> items
                    ? items.size()
                    : value instanceof Map<?, ?> map ? map.size() : 1;
            session.host.budget().spend((long) passes * JinjavaRender.NODE_STEPS);
        }
        return value;
    }
}
