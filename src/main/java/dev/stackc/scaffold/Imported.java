package dev.stackc.scaffold;

import java.util.List;
import java.util.Map;

/**
 * What starting a project from Ansible's files did.
 *
 * @param undefined each variable that is needed and that nothing sets, with a place that reads it
 */
public record Imported(List<String> written, Map<String, String> undefined) {}
