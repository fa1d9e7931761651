package dev.stackc.policy;

import dev.stackc.document.Node;
import dev.stackc.schema.Schema;
import dev.stackc.stack.Term;
import dev.stackc.stack.cloudformation.catalog.CloudFormationCatalog;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives scalars the types of their schema. CloudFormation takes {@code "100"} for 100, and every parameter is a string. */
final class CloudFormationScalars {
    private final CloudFormationCatalog catalog = CloudFormationCatalog.BUNDLED;

    Term typed(String type, Term properties) {
        Node facts = catalog.type(type);
        return facts == null ? properties : typed(properties, List.of(Schema.of(facts)));
    }

    private static Term typed(Term value, List<Schema> written) {
        List<Schema> schemas = new ArrayList<>();
        written.forEach(schema -> unfold(schema, schemas));
        if (value instanceof Term.Items) {
            List<Schema> items = schemas.stream()
                    .flatMap(schema -> schema.children("items").stream())
                    .toList();
            return new Term.Items(
                    value.span(),
                    value.items().stream().map(item -> typed(item, items)).toList());
        }
        if (value instanceof Term.Fields) {
            Map<String, Term.Field> fields = new LinkedHashMap<>(value.fields());
            fields.replaceAll(
                    (name, field) -> new Term.Field(field.key(), typed(field.value(), property(schemas, name))));
            return new Term.Fields(value.span(), fields);
        }
        List<String> types = schemas.stream()
                .flatMap(schema -> schema.texts("type").stream())
                .toList();
        Value known = value.known();
        Value converted = known == null || value.isNull() ? null : converted(known, types);
        return converted != null && value instanceof Term.Scalar scalar ? scalar.with(converted) : value;
    }

    /** A schema with all that it refers to or offers as alternatives. */
    private static void unfold(Schema schema, List<Schema> found) {
        if (found.contains(schema)) {
            return;
        }
        found.add(schema);
        String pointer = schema.text("$ref");
        if (pointer != null && pointer.startsWith("#/")) {
            unfold(schema.pointer(pointer), found);
        }
        for (String keyword : List.of("allOf", "anyOf", "oneOf")) {
            schema.children(keyword).forEach(child -> unfold(child, found));
        }
    }

    private static List<Schema> property(List<Schema> schemas, String name) {
        return schemas.stream()
                .flatMap(schema -> schema.children("properties").stream())
                .flatMap(properties -> properties.children(name).stream())
                .toList();
    }

    private static @Nullable Value converted(Value value, List<String> types) {
        String text = value instanceof Bool ? value.str().toLowerCase(Locale.ROOT) : value.str();
        if (types.contains("boolean") && text.matches("(?i)true|false")) {
            return Bool.of(text.equalsIgnoreCase("true"));
        }
        if ((types.contains("integer") || types.contains("number")) && text.matches("[-+]?\\d{1,18}(\\.\\d+)?")) {
            return text.contains(".") ? Real.of(Double.parseDouble(text)) : Int.of(Long.parseLong(text));
        }
        return types.contains("string") && !(value instanceof Str) ? Str.of(text) : null;
    }
}
