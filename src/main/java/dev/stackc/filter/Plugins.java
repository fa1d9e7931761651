package dev.stackc.filter;

import java.util.List;

/**
 * The families of one origin.
 *
 * @param prefixes the collection names, such as {@code ansible.builtin.}, that may stand before a short name
 */
public record Plugins(
        List<String> prefixes,
        List<Family> filters,
        List<Family> tests,
        List<Family> lookups,
        List<Family> functions) {}
