package dev.stackc.check.inventory;

import dev.stackc.check.Reporter;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.inventory.rule.InventoryPlugin;
import dev.stackc.inventory.rule.InventoryPluginFileName;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.template.jinja.Sketch;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The settings of the inventory plug-in {@code amazon.aws.aws_ec2}, which passes over most mistakes without a word. */
final class Ec2Plugin {
    private static final List<String> OPTIONS = words("""
            plugin access_key aws_access_key aws_access_key_id allow_duplicated_hosts assume_role_arn iam_role_arn cache
            cache_connection cache_plugin cache_prefix cache_timeout compose endpoint_url aws_endpoint_url exclude_filters
            filters groups hostnames hostvars_prefix hostvars_suffix include_filters keyed_groups leading_separator profile
            aws_profile boto_profile region aws_region regions route53_enabled route53_excluded_zones route53_hostnames
            secret_key aws_secret_key aws_secret_access_key session_token aws_session_token aws_security_token strict
            strict_permissions use_contrib_script_compatible_ec2_tag_keys use_contrib_script_compatible_sanitization
            use_extra_vars use_ssm_inventory""");

    /** The usual ones of EC2's filters. It has many more, so only a near miss is reported. */
    private static final List<String> FILTERS = words("""
            architecture availability-zone availability-zone-id dns-name host-id image-id instance-id instance-lifecycle
            instance-state-code instance-state-name instance-type instance.group-id instance.group-name ip-address
            ipv6-address key-name owner-id platform private-dns-name private-ip-address subnet-id tag-key tag-value vpc-id
            group-id group-name kernel-id""");

    private static final List<String> STATES = words("pending running shutting-down terminated stopping stopped");
    private static final List<String> KEYED =
            words("key prefix separator parent_group default_value trailing_separator");

    private final Reporter reporter;

    private Ec2Plugin(Reporter reporter) {
        this.reporter = reporter;
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+", -1));
    }

    static void check(SourceFile file, MapNode root, Reporter reporter) {
        if (!(root.get("plugin") instanceof ScalarNode plugin) || !plugin.text().matches("(amazon\\.aws\\.)?aws_ec2")) {
            return;
        }
        if (!file.name().endsWith("aws_ec2.yml") && !file.name().endsWith("aws_ec2.yaml")) {
            reporter.report(
                    InventoryPluginFileName.RULE,
                    plugin,
                    "the plug-in reads only a file whose name ends in aws_ec2.yml or aws_ec2.yaml");
        }
        for (MapNode.Entry option : root.entries()) {
            new Ec2Plugin(reporter).option(option);
        }
    }

    private void option(MapNode.Entry option) {
        Node value = option.value();
        switch (option.name()) {
            case "filters" -> filters(value);
            case "include_filters", "exclude_filters" -> list(option).forEach(this::filters);
            case "keyed_groups" -> list(option).forEach(this::keyedGroup);
            case "hostnames" -> value.items().forEach(this::hostName);
            case "regions" -> value.items().forEach(this::region);
            case "compose", "groups" -> {
                if (value instanceof ListNode) {
                    report(value, Wording.quote(option.name()) + " must be a mapping, not a list", null);
                }
                value.entries().forEach(entry -> expression(entry.name(), entry.value()));
            }
            default -> {
                if (!OPTIONS.contains(option.name())) {
                    report(
                            option.key(),
                            "the plug-in does not read " + Wording.quote(option.name()),
                            Spelling.hint(option.name(), OPTIONS));
                }
            }
        }
    }

    private List<Node> list(MapNode.Entry option) {
        if (option.value() instanceof MapNode) {
            report(option.key(), Wording.quote(option.name()) + " must be a list, not a mapping", null);
        }
        return option.value().items();
    }

    private void filters(Node filters) {
        if (filters instanceof ListNode) {
            report(filters, "filters must be a mapping of names to values, not a list", null);
        }
        for (MapNode.Entry filter : filters.entries()) {
            String name = filter.name();
            boolean tag = name.startsWith("tag:");
            String hint = name.matches("tags?\\..*|tags:.*")
                    ? "a tag is filtered by tag:NAME"
                    : tag || FILTERS.contains(name) ? null : Spelling.hint(name.replace('_', '-'), FILTERS);
            if (hint != null || (!tag && (name.contains("_") || name.equals("tag")))) {
                report(filter.key(), "EC2 has no filter " + Wording.quote(name), hint);
            }
            boolean several = filter.value() instanceof ListNode;
            for (Node value : several ? filter.value().items() : List.of(filter.value())) {
                if (value instanceof ScalarNode scalar) {
                    filterValue(name, scalar, several);
                }
            }
        }
    }

    /** The plug-in makes a string of a sole boolean or whole number, and boto3 refuses whatever else is none. */
    private void filterValue(String name, ScalarNode value, boolean inList) {
        Value read = value.toValue();
        String sent = read instanceof Bool ? read.str().toLowerCase(Locale.ROOT) : read.str();
        if (value.string() == null && (inList || !(read instanceof Bool || read instanceof Int))) {
            report(value, "boto3 refuses this value, since YAML reads it as " + value.describe(), "quote it");
        } else if (name.startsWith("tag") && !sent.equals(value.text())) {
            report(
                    value,
                    "YAML reads this as " + value.describe() + ", so the filter looks for " + Wording.quote(sent),
                    "quote it");
        } else if (name.equals("instance-state-name") && !STATES.contains(sent) && sent.matches("[\\w ,-]+")) {
            report(
                    value,
                    Wording.quote(sent) + " is not an instance state, so no host matches",
                    Spelling.hint(sent, STATES));
        }
    }

    private void keyedGroup(Node group) {
        Node key = group.get("key");
        if (key == null) {
            report(group, "a keyed group must be a mapping with \"key\"", null);
            return;
        }
        expression("key", key);
        for (MapNode.Entry entry : group.entries()) {
            if (!KEYED.contains(entry.name())) {
                report(
                        entry.key(),
                        "a keyed group has no " + Wording.quote(entry.name()),
                        Spelling.hint(entry.name(), KEYED));
            }
        }
        if (group.get("default_value") != null && group.get("trailing_separator") != null) {
            report(group, "Ansible refuses default_value together with trailing_separator", null);
        }
    }

    private void hostName(Node preference) {
        String name = String.valueOf(preference.string());
        String dashed = name.replace('_', '-').replace("public-", "");
        if (!FILTERS.contains(name) && (FILTERS.contains(dashed) || name.startsWith("tags."))) {
            report(
                    preference,
                    "the plug-in takes this as the very name of every host",
                    "write " + (name.startsWith("tags.") ? "tag:" + name.substring("tags.".length()) : dashed));
        }
    }

    private void region(Node region) {
        if (String.valueOf(region.string()).matches("[a-z]{2}-[a-z]+-\\d[a-f]")) {
            report(region, "this is an availability zone, not a region", "filter by availability-zone");
        }
    }

    /** An expression that fails is skipped unless {@code strict} is on. */
    private void expression(String name, Node value) {
        String text = value.string();
        if (text == null || text.contains("{{")) {
            return;
        }
        if (name.matches("ansible_(ssh_)?user|ansible_connection") && text.matches("[a-z0-9-]+|aws_ssm")) {
            report(
                    value,
                    "this is a Jinja expression, so the word is read as a variable",
                    "quote it twice: \"'" + text + "'\"");
        } else if (text.contains("-") && FILTERS.contains(text)) {
            report(
                    value,
                    "this is a Jinja expression, in which a dash subtracts",
                    "a host's variables are written with _");
        } else {
            SourceFile tag = SourceFile.of(name, "{{ " + text + " }}");
            try {
                Sketch.of(tag.span(0, tag.text().length()));
            } catch (Fault fault) {
                report(
                        value,
                        "this is no Jinja expression: " + fault.diagnostic().message(),
                        text.startsWith("tag:") ? "a tag is tags.NAME here" : null);
            }
        }
    }

    private void report(Node place, String message, @Nullable String note) {
        reporter.report(
                Diagnostic.of(InventoryPlugin.RULE, place.span(), message).note(note));
    }
}
