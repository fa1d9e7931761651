package dev.stackc.check.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.serialization.NodeReader;
import dev.stackc.check.Reporter;
import dev.stackc.document.Document;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.MeteredText;
import dev.stackc.source.Rule;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.rule.ProjectInvalid;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JSON Schema that the project gives, in JSON or YAML. Safe to share between threads. */
public final class UserSchema {
    private final SourceFile file;
    private final SchemaFiles files;
    private final Node root;
    private final Schema schema;

    /** Why a {@code $ref} could not be read; the library drops that, and says only that the file is missing. */
    private volatile @Nullable Fault unreadable;

    /** A {@code $ref} may name another file of the project; nothing is fetched. */
    public UserSchema(SourceFile file, Sandbox sandbox) {
        this.file = file;
        this.files = new SchemaFiles(sandbox);
        this.root = files.root(file);
        if (!(root instanceof MapNode)) {
            throw new Fault(ProjectInvalid.RULE, root.span(), "a schema must be a mapping, not " + root.describe());
        }
        SchemaShape.require(root);
        SchemaRegistryConfig config = SchemaRegistryConfig.builder()
                .locale(Locale.ROOT)
                .formatAssertionsEnabled(true)
                .regularExpressionFactory(UserSchema::bounded)
                .build();
        SchemaRegistry registry = SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_2020_12,
                builder -> builder.schemaRegistryConfig(config)
                        .schemas(this::referenced)
                        .nodeReader(new OwnReader()));
        SchemaLocation location =
                SchemaLocation.of(Objects.requireNonNull(file.path()).toUri().toString());
        try {
            this.schema = registry.getSchema(location, json(root));
            schema.initializeValidators();
        } catch (RuntimeException invalid) {
            throw unusable(invalid);
        }
    }

    private static com.networknt.schema.regex.RegularExpression bounded(String regex) {
        Pattern pattern = Pattern.compile(regex);
        return text -> pattern.matcher(new MeteredText(text)).find();
    }

    private @Nullable String referenced(String location) {
        if (!location.startsWith("file:")) {
            return null;
        }
        try {
            Node other = files.root(Path.of(URI.create(location)));
            SchemaShape.require(other);
            return JsonWriter.compact(other.toValue());
        } catch (Fault fault) {
            unreadable = fault;
            throw fault;
        }
    }

    /** Whether a mapping fits as soon as each of its keys does, whatever the others hold. */
    public boolean judgesKeysApart() {
        return files.judgesKeysApart(root);
    }

    /** Reports each violation at the node to blame. */
    public void check(Node instance, Rule rule, Reporter reporter, Budget budget) {
        BoundedEvaluation evaluation =
                new BoundedEvaluation(schema.createExecutionContext().getExecutionConfig(), budget);
        try {
            schema.validate(evaluation, json(instance));
        } catch (RuntimeException invalid) {
            throw unusable(invalid);
        }
        new Violations(instance, root, files, rule, reporter)
                .describe(evaluation.getErrors())
                .forEach(reporter::report);
    }

    private Fault unusable(RuntimeException failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof CancellationException cancelled) {
                throw cancelled;
            }
            if (cause instanceof Fault fault) {
                return fault.orAt(file.firstLine());
            }
        }
        Fault known = unreadable;
        if (known != null) {
            return known.orAt(file.firstLine());
        }
        String reason = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        return new Fault(ProjectInvalid.RULE, file.firstLine(), "this schema cannot be used: " + reason)
                .note(reason.contains("http") ? "a $ref can name only this file or another file of the project" : null);
    }

    private static JsonNode json(Node node) {
        JsonNodeFactory factory = JsonNodeFactory.instance;
        if (node instanceof MapNode) {
            ObjectNode object = factory.objectNode();
            node.entries().forEach(entry -> object.set(entry.name(), json(entry.value())));
            return object;
        }
        if (node instanceof ListNode) {
            ArrayNode array = factory.arrayNode();
            node.items().forEach(item -> array.add(json(item)));
            return array;
        }
        Value value = node.toValue();
        if (value instanceof Bool) {
            return factory.booleanNode(value.truthy());
        }
        if (value instanceof Int number) {
            BigInteger whole = number.toBigInteger();
            return whole.bitLength() < 32 ? factory.numberNode(whole.intValue()) : factory.numberNode(whole);
        }
        if (value instanceof Real number) {
            return factory.numberNode(number.toDouble());
        }
        return value instanceof None ? factory.nullNode() : new Text(value.str());
    }

    /** For the files that a schema refers to, since Jackson's own reader takes as long to start as its printer. */
    private static final class OwnReader implements NodeReader {
        @Override
        public JsonNode readTree(String content, InputFormat format) {
            return json(Document.parse(SourceFile.of("schema", content)).root());
        }

        @Override
        public JsonNode readTree(InputStream content, InputFormat format) throws IOException {
            return readTree(new String(content.readAllBytes(), StandardCharsets.UTF_8), format);
        }
    }

    /** The library prints each choice of an {@code enum} as it reads it, and Jackson's own printer takes 0.2 s to start. */
    private static final class Text extends TextNode {
        Text(String text) {
            super(text);
        }

        @Override
        public String toString() {
            return JsonWriter.compact(Str.of(textValue()));
        }
    }
}
