package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Fault;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one cloud from {@code clouds.yaml}, with {@code secure.yaml} over it and its profile under it. */
final class CloudsFile {
    private final Map<String, String> environment;
    private final Path workingDirectory;

    CloudsFile(Map<String, String> environment, Path workingDirectory) {
        this.environment = environment;
        this.workingDirectory = workingDirectory;
    }

    /** The cloud's settings, with those under {@code auth} among the others. */
    Map<String, String> read(String cloud) {
        Path file = locate("clouds", "OS_CLIENT_CONFIG_FILE");
        if (file == null) {
            throw DeployCredentials.RULE.fault("there is no clouds.yaml to look up the cloud \"" + cloud
                    + "\" in: not in the current folder, ~/.config/openstack or /etc/openstack");
        }
        MapNode clouds = section(file, "clouds");
        Node entry = clouds.get(cloud);
        if (entry == null) {
            throw DeployCredentials.RULE.fault(file + " has no cloud \"" + cloud + "\"; it has "
                    + (clouds.names().isEmpty() ? "none" : String.join(", ", clouds.names())));
        }
        Map<String, String> own = new HashMap<>();
        flatten(entry, own);
        Path secure = locate("secure", "OS_CLIENT_SECURE_FILE");
        flatten(secure == null ? null : section(secure, "clouds").get(cloud), own);

        Map<String, String> settings = new HashMap<>();
        String profile = own.getOrDefault("profile", own.get("cloud"));
        Path vendors = profile == null ? null : locate("clouds-public", "");
        if (profile != null && vendors != null) {
            flatten(section(vendors, "public-clouds").get(profile), settings);
        }
        settings.putAll(own);
        return settings;
    }

    private @Nullable Path locate(String name, String variable) {
        String named = environment.getOrDefault(variable, "");
        if (!named.isEmpty() && Files.exists(Sources.resolve(workingDirectory, named))) {
            return Sources.resolve(workingDirectory, named);
        }
        List<Path> folders = new ArrayList<>(List.of(workingDirectory));
        if (environment.containsKey("XDG_CONFIG_HOME")) {
            folders.add(Sources.resolve(workingDirectory, environment.get("XDG_CONFIG_HOME") + "/openstack"));
        }
        if (environment.containsKey("HOME")) {
            folders.add(Sources.resolve(workingDirectory, environment.get("HOME") + "/.config/openstack"));
        }
        folders.add(Path.of("/etc/openstack"));
        return folders.stream()
                .flatMap(folder -> Stream.of(".yaml", ".yml", ".json").map(suffix -> folder.resolve(name + suffix)))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse(null);
    }

    private MapNode section(Path file, String key) {
        try {
            Node root = Document.parse(new Sources(workingDirectory).read(file)).root();
            return root.get(key) instanceof MapNode mapping ? mapping : new MapNode(root.span(), null, List.of());
        } catch (Fault fault) {
            // Neither the excerpt nor the parser's words are shown, since the line may hold a password.
            Span place = fault.diagnostic().span();
            throw DeployCredentials.RULE.fault(
                    place == null ? fault.diagnostic().message() : file + " is not valid YAML at line " + place.line());
        }
    }

    private static void flatten(@Nullable Node entry, Map<String, String> settings) {
        if (entry == null) {
            return;
        }
        for (MapNode.Entry setting : entry.entries()) {
            if (setting.value() instanceof ScalarNode scalar && !scalar.isNull()) {
                settings.put(setting.name().replace('-', '_'), scalar.text());
            }
        }
        Node regions = entry.get("regions");
        if (regions != null && !regions.items().isEmpty()) {
            Node first = regions.items().get(0);
            settings.putIfAbsent(
                    "region_name",
                    Objects.requireNonNullElse(first.get("name"), first)
                            .toValue()
                            .str());
        }
        flatten(entry.get("auth"), settings);
    }
}
