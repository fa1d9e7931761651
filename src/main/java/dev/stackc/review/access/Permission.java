package dev.stackc.review.access;

import dev.stackc.compiler.Guard;
import dev.stackc.document.Document;
import dev.stackc.document.JsonReader;
import dev.stackc.filter.path.Wildcard;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Wording;
import dev.stackc.value.Dict;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a resource lets somebody do, or keeps them from doing.
 *
 * @param holder the property that says so
 * @param actions patterns for a policy's statement, and otherwise one phrase
 */
record Permission(
        Declared resource,
        String holder,
        boolean denies,
        List<String> actions,
        List<String> objects,
        List<String> principals,
        String condition) {
    private static final String ALL_BUT = "all but ";
    private static final List<String> PUBLIC_ACLS = List.of("PublicRead", "PublicReadWrite", "AuthenticatedRead");

    static List<Permission> of(Declared resource) {
        List<Permission> found = new ArrayList<>();
        Value properties = resource.properties();
        if (!(properties instanceof Dict dict)) {
            return found;
        }
        dict.entries().forEach(entry -> statements(resource, entry.getKey().str(), entry.getValue(), found));
        Consumer<String> grant =
                phrase -> found.add(new Permission(resource, "", false, List.of(phrase), List.of(), List.of(), ""));
        Consumer<String> bar =
                phrase -> found.add(new Permission(resource, "", true, List.of(phrase), List.of(), List.of(), ""));
        Declared.each(properties, "ManagedPolicyArns")
                .forEach(arn -> grant.accept("the managed policy " + Declared.text(arn)));
        for (String key :
                resource.type().startsWith("AWS::IAM::") && !resource.type().endsWith("Profile")
                        ? List.of("Roles", "Users", "Groups")
                        : List.<String>of()) {
            Declared.each(properties, key)
                    .forEach(name ->
                            grant.accept((resource.type().endsWith("::User") ? "the rights of " : "its rights to ")
                                    + Declared.text(name)));
        }
        Declared.each(properties, "PermissionsBoundary")
                .forEach(arn -> bar.accept("what is outside the boundary " + Declared.text(arn)));
        for (Value block : Declared.each(properties, "PublicAccessBlockConfiguration")) {
            (block instanceof Dict ? block.iterate() : List.<Value>of())
                    .stream()
                            .filter(key -> Declared.text(block, key.str()).equalsIgnoreCase("true"))
                            .forEach(key -> bar.accept("public access by " + key.str()));
        }
        if (PUBLIC_ACLS.contains(Declared.text(properties, "AccessControl"))) {
            grant.accept("the access control " + Declared.text(properties, "AccessControl"));
        }
        for (String key : List.of("X-Container-Read", "X-Container-Write")) {
            Stream.of(Declared.text(properties, key).split(",", -1))
                    .filter(entry -> !entry.isBlank())
                    .forEach(entry -> grant.accept(key + " for " + entry.strip()));
        }
        if (resource.type().startsWith("OS::Keystone::")) {
            Declared.each(properties, "roles")
                    .forEach(role -> grant.accept("the role " + Declared.text(role, "role") + " on "
                            + Declared.text(role, "project", "domain")));
        }
        if (resource.type().equals("AWS::Lambda::Permission")) {
            found.add(new Permission(
                    resource,
                    "",
                    false,
                    texts(properties, "Action"),
                    texts(properties, "FunctionName"),
                    texts(properties, "Principal"),
                    Declared.text(properties, "SourceArn", "SourceAccount", "PrincipalOrgID")));
        }
        return found;
    }

    private static void statements(Declared resource, String holder, Value value, List<Permission> found) {
        if (value instanceof Str text && text.text().contains("\"Statement\"") && Document.looksLikeJson(text.text())) {
            List<Diagnostic> unused = Guard.run(
                    null,
                    () -> statements(
                            resource,
                            holder,
                            JsonReader.read(SourceFile.of(holder, text.text()))
                                    .root()
                                    .toValue(),
                            found));
        } else if (value instanceof Dict dict && dict.get("Statement") == null) {
            dict.entries().forEach(entry -> statements(resource, holder, entry.getValue(), found));
        } else if (value instanceof Sequence) {
            value.iterate().forEach(item -> statements(resource, holder, item, found));
        }
        for (Value statement : Declared.each(value, "Statement")) {
            List<String> actions = texts(statement, "Action");
            found.add(new Permission(
                    resource,
                    holder,
                    Declared.text(statement, "Effect").equals("Deny"),
                    actions.isEmpty() ? List.of(Declared.text(statement)) : actions,
                    texts(statement, "Resource"),
                    texts(statement, "Principal"),
                    Declared.text(statement, "Condition")));
        }
    }

    /** A statement's element, or its {@code Not} form as one text. Principals lose the kind that they stand under. */
    private static List<String> texts(Value statement, String element) {
        List<String> texts = new ArrayList<>();
        for (Value value : Declared.each(statement, element)) {
            List<Value> principals = Stream.of("AWS", "Service", "Federated", "CanonicalUser")
                    .flatMap(kind -> Declared.each(value, kind).stream())
                    .toList();
            (principals.isEmpty() ? List.of(value) : principals).forEach(each -> texts.add(Declared.text(each)));
        }
        List<String> excepted = Declared.each(statement, "Not" + element).stream()
                .map(Declared::text)
                .sorted()
                .toList();
        return excepted.isEmpty() ? texts : List.of(ALL_BUT + String.join(" and ", excepted));
    }

    /** The part of this that none of the others has; null where they cover it all. */
    @Nullable
    Permission beyond(List<Permission> others) {
        List<Permission> alike = others.stream()
                .filter(other -> other.denies == denies
                        && other.holder.equals(holder)
                        && (other.condition.isEmpty() || other.condition.equals(condition)))
                .toList();
        List<String> left =
                actions.stream().filter(action -> !isCovered(action, alike)).toList();
        return left.isEmpty() ? null : new Permission(resource, holder, denies, left, objects, principals, condition);
    }

    private boolean isCovered(String action, List<Permission> others) {
        String lower = action.toLowerCase(Locale.ROOT);
        List<Permission> withAction = others.stream()
                .filter(other -> other.actions.stream()
                        .anyMatch(pattern -> holder.isEmpty()
                                ? pattern.equals(action)
                                : includes(pattern.toLowerCase(Locale.ROOT), lower)))
                .toList();
        return orNone(objects).stream()
                .allMatch(object -> orNone(principals).stream()
                        .allMatch(principal -> withAction.stream()
                                .anyMatch(other ->
                                        includes(other.objects, object) && includes(other.principals, principal))));
    }

    private static List<String> orNone(List<String> texts) {
        return texts.isEmpty() ? List.of("") : texts;
    }

    private static boolean includes(List<String> patterns, String text) {
        return orNone(patterns).stream().anyMatch(pattern -> includes(pattern, text));
    }

    /** Only {@code *} is taken as a wildcard, so that a pattern is never thought wider than it is. */
    private static boolean includes(String pattern, String text) {
        if (pattern.equals(text) || pattern.equals("*")) {
            return true;
        }
        return pattern.contains("*")
                && !pattern.startsWith(ALL_BUT)
                && !text.startsWith(ALL_BUT)
                && new Wildcard(pattern.replaceAll("[\\[?]", "[$0]"), new Budget()).matches(text);
    }

    String phrase() {
        return (denies ? "no longer bars " : "allows ")
                + Wording.some(actions, 6)
                + (objects.isEmpty() ? "" : " on " + Wording.some(objects, 3))
                + (principals.isEmpty() ? "" : " for " + Wording.some(principals, 3))
                + (condition.isEmpty() ? "" : ", under a condition");
    }
}
