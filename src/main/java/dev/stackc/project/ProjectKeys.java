package dev.stackc.project;

import java.util.List;

/** The keys of each mapping in {@code stackc.yaml}, the required ones first. */
public final class ProjectKeys {
    public static final List<String> PROJECT =
            List.of("stacks", "version", "name", "policies", "filters", "allow", "rules", "known_types");
    public static final List<String> STACK = List.of(
            "files",
            "vars",
            "environments",
            "overrides",
            "search_path",
            "inputs",
            "vars_schema",
            "secrets",
            "explore",
            "exclude",
            "heat_release",
            "deploy",
            "rules",
            "known_types",
            "policies",
            "depends_on",
            "playbook",
            "inventory",
            "host",
            "only",
            "tags",
            "skip_tags",
            "limit",
            "jinja");
    public static final List<String> JINJA = List.of(
            "trim_blocks",
            "lstrip_blocks",
            "keep_trailing_newline",
            "newline_sequence",
            "block_start_string",
            "block_end_string",
            "variable_start_string",
            "variable_end_string",
            "comment_start_string",
            "comment_end_string",
            "line_statement_prefix",
            "line_comment_prefix");
    public static final List<String> FILE = List.of("template", "kind", "engine", "vars", "when", "schema", "mode");
    public static final List<String> INPUT = List.of("from", "stack", "ssm", "file");
    public static final List<String> SECRET = List.of("file", "env", "version", "sample");
    public static final List<String> ALLOW = List.of("env", "paths");
    public static final List<String> DEPLOY = List.of(
            "template",
            "name",
            "parameters",
            "tags",
            "cloud",
            "environment_files",
            "rollback",
            "profile",
            "account",
            "region",
            "bucket",
            "capabilities",
            "role",
            "termination_protection",
            "stack_policy",
            "notifications",
            "locked",
            "wait_for");
    public static final List<String> WAIT_FOR =
            List.of("hosts", "instances", "count", "port", "search_regex", "timeout", "when");

    private ProjectKeys() {}
}
