package dev.stackc.review.access;

import dev.stackc.stack.Resource;
import dev.stackc.stack.StackInputs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a stack lets in that its earlier form did not. Each map has phrases under the address of the resource that says so.
 * A rule that is only moved, split or narrowed is in neither.
 */
public record WiderAccess(Map<String, List<String>> ports, Map<String, List<String>> permissions) {
    private static final String HIDDEN =
            "more than before; the rule is not shown, since the resource holds a hidden value";

    /** A null side is a stack that does not exist. */
    public static WiderAccess between(@Nullable StackInputs earlier, @Nullable StackInputs later) {
        Predicate<Resource> plain = resource -> resource.role() == Resource.Role.PLAIN;
        List<Declared> before = Declared.in(earlier, plain);
        List<Declared> after = Declared.in(later, plain);
        return new WiderAccess(ports(before, after), later == null ? Map.of() : permissions(before, after));
    }

    private static Map<String, List<String>> ports(List<Declared> before, List<Declared> after) {
        Map<String, List<Opening>> old = before.stream()
                .flatMap(resource -> Opening.of(resource).stream())
                .collect(Collectors.groupingBy(Opening::group));
        Map<String, List<String>> opened = new HashMap<>();
        after.stream()
                .flatMap(resource -> Opening.of(resource).stream())
                .filter(opening ->
                        old.getOrDefault(opening.group(), List.of()).stream().noneMatch(known -> known.covers(opening)))
                .sorted(Comparator.comparing(opening -> !opening.isWorldwide()))
                .forEach(opening ->
                        add(opened, opening.resource(), opening.resource().sensitive() ? HIDDEN : opening.phrase()));
        return opened;
    }

    private static Map<String, List<String>> permissions(List<Declared> before, List<Declared> after) {
        Map<String, List<Permission>> old = byAddress(before);
        Map<String, List<Permission>> now = byAddress(after);
        Map<String, List<String>> widened = new HashMap<>();
        now.forEach((address, granted) -> addBeyond(granted, old.getOrDefault(address, List.of()), false, widened));
        for (Declared resource : before) {
            // What a resource bars about itself goes with it; a policy bars things that stay.
            if (now.containsKey(resource.address()) || resource.type().endsWith("Policy")) {
                addBeyond(
                        old.getOrDefault(resource.address(), List.of()),
                        now.getOrDefault(resource.address(), List.of()),
                        true,
                        widened);
            }
        }
        return widened;
    }

    private static Map<String, List<Permission>> byAddress(List<Declared> resources) {
        return resources.stream()
                .collect(Collectors.toMap(Declared::address, Permission::of, (first, second) -> first));
    }

    private static void addBeyond(
            List<Permission> these, List<Permission> others, boolean denials, Map<String, List<String>> widened) {
        for (Permission permission : these) {
            Permission left = permission.denies() == denials ? permission.beyond(others) : null;
            if (left != null) {
                add(widened, left.resource(), left.resource().sensitive() ? "allows " + HIDDEN : left.phrase());
            }
        }
    }

    private static void add(Map<String, List<String>> phrases, Declared resource, String phrase) {
        List<String> known = phrases.computeIfAbsent(resource.address(), address -> new ArrayList<>());
        if (!known.contains(phrase)) {
            known.add(phrase);
        }
    }
}
