package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.Limit;
import dev.stackc.source.Sources;
import dev.stackc.source.Trail;
import dev.stackc.value.Arguments;
import dev.stackc.value.HostObject;
import dev.stackc.value.None;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts templates together: {@code include}, {@code import}, {@code extends} and {@code block}. */
final class Composition {
    /** The evaluation steps that looking for a file counts for. */
    private static final int FILE_STEPS = 200;

    private final Render render;
    private final IdentityHashMap<Template, Module> modules = new IdentityHashMap<>();

    Composition(Render render) {
        this.render = render;
    }

    /** Runs a template, and then each one that it extends, in one top frame. */
    void run(Template first, Frame frame, Output output) {
        Frame.Unit unit = frame.unit;
        unit.output = output;

        for (Template template = first; template != null; template = unit.parent) {

            unit.parent = null;
            render.context.trace().template(template.file());
            render.requireNames(template);
            for (Stmt.Block block : template.blocks().values()) {
                unit.blocks
                        .computeIfAbsent(block.name(), name -> new ArrayList<>())
                        .add(block);
            }
            render.interpreter.run(template.body(), frame, output);
        }
    }

    /** Adds the macros of a filter file, which see the variables and may use each other as filters. */
    void collectMacros(Template template, Map<String, Macro> macros) {
        Frame frame = new Frame(null, new Frame.Unit(template.syntax(), true));
        for (Stmt statement : template.body()) {
            if (statement instanceof Stmt.Macro macro) {
                macros.put(macro.name(), new Macro(macro, frame, render));
            }
        }
        Undefined.require(render.interpreter.capture(output -> render.interpreter.run(template.body(), frame, output)));
        render.context.trace().template(template.file());
    }

    void execute(Stmt statement, Frame frame, Output output) {
        if (statement instanceof Stmt.Include include) {
            include(include, frame, output);
        } else if (statement instanceof Stmt.Import imported) {
            importFrom(imported, frame);
        } else if (statement instanceof Stmt.Extends extension) {
            if (frame.unit.parent != null) {
                throw Fault.evaluation("a template can extend only one other");
            }
            Limit.DEPTH.check(++frame.unit.ancestors);
            frame.unit.parent = load(extension.template(), frame);
        } else if (statement instanceof Stmt.Block block && frame.unit.parent == null) {
            Frame scope = block.scoped() ? frame : frame.top();
            List<Stmt.Block> definitions = frame.unit.blocks.getOrDefault(block.name(), List.of(block));
            if (definitions.get(0).required()) {
                throw Fault.evaluation("the block \"" + block.name() + "\" is required, but no template fills it");
            }
            block(definitions, scope, output);
        }
    }

    private void include(Stmt.Include include, Frame frame, Output output) {
        Template template = include.ignoreMissing()
                ? find(names(include.template(), frame), frame)
                : load(include.template(), frame);
        if (template == null) {
            return;
        }
        Trail outer = render.trail;
        boolean escapes = render.escapes;
        render.budget().enter();
        render.escapes = false;
        render.trail = new Trail(Trail.Step.INCLUDE, include.span(), outer);
        try {
            run(template, topFrame(frame, include.withContext()), output);
        } finally {
            render.trail = outer;
            render.escapes = escapes;
            render.budget().leave();
        }
    }

    private static Frame topFrame(Frame caller, boolean withContext) {
        return new Frame(
                withContext ? caller : null,
                new Frame.Unit(caller.unit.syntax, withContext && caller.unit.seesVariables));
    }

    private void importFrom(Stmt.Import imported, Frame frame) {
        Template template = load(imported.template(), frame);
        Module module = imported.withContext() ? null : modules.get(template);
        if (module == null) {
            Frame top = topFrame(frame, imported.withContext());
            Value body = render.interpreter.capture(output -> run(template, top, output));
            module = new Module(top.locals(), body);
            if (!imported.withContext()) {
                modules.put(template, module);
            }
        }
        if (imported.module() != null) {
            frame.set(imported.module(), module);
        }
        for (Stmt.Alias alias : imported.names()) {
            Value value = module.attribute(alias.name());
            String missing = template.file().name() + " does not define \"" + alias.name() + "\"";
            frame.set(alias.as(), value != null ? value : Undefined.because(alias.span(), missing));
        }
    }

    private List<String> names(Expr expression, Frame frame) {
        Value value = render.evaluator.evaluate(expression, frame);
        List<String> names = new ArrayList<>();
        for (Value name : value instanceof Sequence ? value.iterate() : List.of(value)) {
            // Jinja passes over an undefined name in a list, and takes None as an empty list.
            if (value instanceof Sequence ? name instanceof Undefined : name instanceof None) {
                continue;
            }
            if (!(name instanceof Str)) {
                throw Fault.evaluation("the name of a template must be a string, not " + name.describe());
            }
            names.add(name.str());
        }
        return names;
    }

    private Template load(Expr expression, Frame frame) {
        List<String> names = names(expression, frame);
        Template template = find(names, frame);
        if (template != null) {
            return template;
        }
        Sources sources = render.sandbox().sources();
        String folders =
                folders().stream().map(folder -> sources.nameOf(folder) + "/").collect(Collectors.joining(", "));
        throw new Fault(
                        FileUnreadable.RULE,
                        expression.span(),
                        names.isEmpty() ? "no template is named" : "there is no template " + String.join(" or ", names))
                .note("looked in " + folders)
                .note(
                        String.join("/", names).contains("../")
                                ? "as in Ansible, a name cannot climb with ..; add its folder to search_path"
                                : null);
    }

    private List<Path> folders() {
        List<Path> folders = new ArrayList<>(render.searchFolders("templates"));
        if (render.lookedUpIn != null) {
            folders.add(0, render.lookedUpIn);
        }
        return folders;
    }

    private @Nullable Template find(List<String> names, Frame frame) {
        for (String name : names) {
            render.budget().spend(FILE_STEPS);
            // Jinja's loader takes every name as relative, and finds none that climbs.
            boolean climbs = ("/" + name + "/").contains("/../");
            Path path = climbs ? null : render.sandbox().find("./" + name, folders());
            if (path != null) {
                return render.engine.parse(
                        render.sandbox().read(path.normalize()), frame.unit.syntax, JinjaEngine.Use.INCLUDE);
            }
        }
        return null;
    }

    /** Runs the first of a block's definitions; {@code super} reaches the rest. */
    private void block(List<Stmt.Block> definitions, Frame scope, Output output) {
        Frame inner = scope.inner();
        Stmt.Block block = definitions.get(0);
        inner.set("super", reference(definitions.subList(1, definitions.size()), scope));
        render.interpreter.run(block.body(), inner, output);
    }

    private Value reference(List<Stmt.Block> definitions, Frame scope) {
        return definitions.isEmpty()
                ? Undefined.because(null, "no parent template has this block")
                : new BlockReference(definitions, scope);
    }

    /** The {@code self} variable, whose attributes are the blocks. */
    Value self(Frame frame) {
        Map<String, Value> blocks = new HashMap<>();
        frame.unit.blocks.forEach((name, definitions) -> blocks.put(name, reference(definitions, frame.top())));
        return new Module(blocks, None.NONE);
    }

    /** An imported template: its top-level names, and its output when printed. */
    private record Module(Map<String, Value> names, Value body) implements HostObject {
        @Override
        public @Nullable Value attribute(String name) {
            return name.startsWith("_") ? null : names.get(name);
        }

        @Override
        public String str() {
            return body instanceof None ? "" : body.str();
        }

        @Override
        public String typeName() {
            return "TemplateModule";
        }
    }

    private final class BlockReference implements HostObject {
        private final List<Stmt.Block> definitions;
        private final Frame scope;

        BlockReference(List<Stmt.Block> definitions, Frame scope) {
            this.definitions = definitions;
            this.scope = scope;
        }

        @Override
        public @Nullable Value attribute(String name) {
            return name.equals("super") ? reference(definitions.subList(1, definitions.size()), scope) : null;
        }

        @Override
        public boolean isCallable() {
            return true;
        }

        @Override
        public Value call(Arguments arguments) {
            arguments.bind("a block");
            return render.interpreter.capture(output -> block(definitions, scope, output));
        }

        @Override
        public String typeName() {
            return "BlockReference";
        }
    }
}
