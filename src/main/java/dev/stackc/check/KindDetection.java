package dev.stackc.check;

import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Guesses a file's kind from its name and content, without parsing it: a broken file must still get its checks. */
public final class KindDetection {
    private static final List<String> ENVIRONMENT_KEYS = List.of(
            "parameters",
            "parameter_defaults",
            "resource_registry",
            "event_sinks",
            "encrypted_param_names",
            "parameter_merge_strategies");
    private static final List<String> PROSE_AND_CODE =
            List.of("sh", "bash", "py", "md", "rst", "html", "ps1", "tf", "conf", "cfg");

    /** How scripts, multi-part messages and cloud-init's further formats begin. They may hold cloud-config's lines. */
    private static final List<String> OTHER_USER_DATA = List.of(
            "#!",
            "Content-Type:",
            "MIME-Version:",
            "From nobody",
            "#cloud-boothook",
            "#include",
            "#part-handler",
            "#upstart-job",
            "#ps1",
            "## template: jinja\n#!",
            "<powershell>",
            "<script>");

    private final String name;
    private final String extension;
    private final String text;

    /** The unindented {@code key:} lines. */
    private final Set<String> keys = new HashSet<>();

    /** The {@code [section]} lines, without their brackets. */
    private final List<String> sections = new ArrayList<>();

    private boolean cloudConfigHeader;

    private KindDetection(String path, String content) {
        name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        extension = name.lastIndexOf('.') > 0 ? name.substring(name.lastIndexOf('.') + 1) : "";
        text = ByteOrderMark.without(content);
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            if (text.charAt(start) != ' ' || start == 0) {
                note(text.substring(start, end).strip());
            }
        }
    }

    private void note(String line) {
        int colon = line.indexOf(':');
        if (line.startsWith("#")) {
            cloudConfigHeader |= keys.isEmpty() && sections.isEmpty() && resemblesCloudConfigHeader(line);
        } else if (line.startsWith("[") && line.indexOf(']') > 1) {
            sections.add(line.substring(1, line.indexOf(']')));
        } else if (colon > 0 && (colon + 1 == line.length() || line.charAt(colon + 1) == ' ')) {
            keys.add(line.substring(0, colon).replace("\"", "").replace("'", "").strip());
        }
    }

    public static Kind detect(String path, String text) {
        return new KindDetection(path, text).kind();
    }

    /** Whether a line is {@code #cloud-config}, or a slip away from it. */
    public static boolean resemblesCloudConfigHeader(String line) {
        String word = line.replace("#", "").strip();
        return line.strip().startsWith("#")
                && word.length() < 15
                && !word.equalsIgnoreCase("cloud config")
                && (word.equals("cloud-config") || Spelling.nearest(word, List.of("cloud-config")) != null)
                && !word.toLowerCase(Locale.ROOT).endsWith("init");
    }

    private Kind kind() {
        if (text.startsWith("#cloud-config")) {
            return Kind.CLOUD_CONFIG;
        }
        if (isOtherUserData() || PROSE_AND_CODE.contains(extension)) {
            return textKind();
        }
        if (extension.equals("xml") || text.startsWith("<?xml")) {
            return Kind.XML;
        }
        Kind stack = stackKind();
        if (stack != null) {
            return stack;
        }
        if (isCloudConfig()) {
            return Kind.CLOUD_CONFIG;
        }
        if (isNetworkConfig()) {
            return Kind.NETWORK_CONFIG;
        }
        if (name.equals("ec2.ini") || (sections.contains("ec2") && text.contains("destination_variable"))) {
            return Kind.EC2_INI;
        }
        if (isInventory()) {
            return Kind.INVENTORY;
        }
        return switch (extension) {
            case "ini" -> Kind.INI;
            case "json" -> Kind.JSON;
            case "yaml", "yml" -> Kind.YAML;
            default -> textKind();
        };
    }

    /** Of what is no data format. A script may carry a binary payload. */
    private Kind textKind() {
        if (text.isBlank()
                || text.indexOf(0) >= 0
                || (!extension.matches("(ba)?sh|py|txt|cfg|") && PROSE_AND_CODE.contains(extension))) {
            return Kind.TEXT;
        }
        String start =
                text.substring(0, Math.min(text.length(), 400)).stripLeading().toLowerCase(Locale.ROOT);
        if ((isNamedUserData() && !extension.equals("py"))
                || start.startsWith("#cloud-boothook")
                || start.startsWith("## template: jinja")
                || (start.contains("content-type: multipart/")
                        && (text.contains("#!") || text.contains("#cloud-"))
                        && !start.startsWith("#"))) {
            return Kind.USER_DATA;
        }
        return start.startsWith("#!") ? Kind.SCRIPT : Kind.TEXT;
    }

    private boolean isNamedUserData() {
        return name.replace("_", "").replace("-", "").contains("userdata");
    }

    private boolean isNetworkConfig() {
        boolean devices = keys.contains("ethernets") || (keys.contains("config") && text.contains("type: physical"));
        boolean named = name.replace("_", "").replace("-", "").contains("networkconfig");
        return name.equals("network-config")
                || (keys.contains("version") && devices)
                || (named && keys.equals(Set.of("network")) && text.contains(" version: "));
    }

    private boolean isOtherUserData() {
        for (String start : OTHER_USER_DATA) {
            if (text.regionMatches(true, 0, start, 0, start.length())) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Kind stackKind() {
        if (text.stripLeading().startsWith("{")) {
            if (text.contains("\"heat_template_version\"")) {
                return Kind.HEAT;
            }
            boolean resources = text.contains("\"Resources\"")
                    && text.contains("\"Type\"")
                    && (text.contains("\"AWS::") || text.contains("\"Custom::"));
            return resources || text.contains("\"AWSTemplateFormatVersion\"") ? Kind.CLOUDFORMATION : null;
        }
        if (keys.contains("heat_template_version") || (keys.contains("resources") && text.contains("type: OS::"))) {
            return Kind.HEAT;
        }
        if (keys.contains("AWSTemplateFormatVersion")
                || (keys.contains("Resources") && (text.contains("AWS::") || text.contains("Custom::")))) {
            return keys.contains("HeatTemplateFormatVersion") ? Kind.YAML : Kind.CLOUDFORMATION;
        }
        boolean environment = keys.contains("resource_registry")
                || keys.contains("parameter_defaults")
                || (name.contains("env") && !keys.isEmpty() && ENVIRONMENT_KEYS.containsAll(keys));
        return environment ? Kind.HEAT_ENVIRONMENT : null;
    }

    private boolean isCloudConfig() {
        boolean named = isNamedUserData() || name.contains("cloud-config") || name.contains("cloud-init");
        boolean unmistakable = keys.contains("write_files") || keys.contains("runcmd") || keys.contains("bootcmd");
        boolean likely = keys.contains("packages")
                || keys.contains("users")
                || keys.contains("package_update")
                || keys.contains("ssh_authorized_keys");
        return (cloudConfigHeader && (named || !keys.isEmpty())) || unmistakable || (named && likely);
    }

    /** A file called {@code hosts} may as well be the resolver's, so the name alone decides nothing. */
    private boolean isInventory() {
        boolean named = (name.contains("hosts")
                        && !name.contains("vhosts")
                        && !name.equals("hosts.allow")
                        && !name.equals("hosts.deny"))
                || name.contains("inventory");
        if (extension.equals("yaml") || extension.equals("yml") || (sections.isEmpty() && keys.contains("all"))) {
            boolean groups = text.contains("  hosts:") || text.contains("  children:");
            if (keys.contains("plugin") && text.contains("aws_ec2")) {
                return true;
            }
            return groups
                    && !keys.contains("plugin")
                    && !keys.contains("apiVersion")
                    && keys.stream().noneMatch(key -> key.startsWith("- "))
                    && !text.contains("- hosts:")
                    && !text.contains("- name:")
                    && (named || keys.equals(Set.of("all")));
        }
        for (String section : sections) {
            if (section.endsWith(":children") || section.endsWith(":vars")) {
                return true;
            }
        }
        return named
                && !extension.equals("json")
                && !extension.equals("toml")
                && (text.contains(" ansible_") || (!sections.isEmpty() && !name.contains("known_hosts")));
    }
}
