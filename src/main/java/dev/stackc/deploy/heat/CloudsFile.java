package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.UserSetup;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import java.net.URI;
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
    private static final String REGION = "region_name";

    private final UserSetup setup;

    CloudsFile(UserSetup setup) {
        this.setup = setup;
    }

    /**
     * The cloud's settings, with those under {@code auth} among the others.
     *
     * @param region the one that the project names
     */
    Map<String, String> read(String cloud, @Nullable String region) {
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
        Path secure = locate("secure", "OS_CLIENT_SECURE_FILE");
        Node secrets = secure == null ? null : section(secure, "clouds").get(cloud);
        Map<String, String> own = new HashMap<>();
        flatten(entry, own);
        flatten(secrets, own);
        Node profile = profile(cloud, own);
        Map<String, String> settings = new HashMap<>();
        flatten(profile, settings);
        settings.putAll(own);
        // As in the client, a region of the entry's own puts the profile's list aside.
        Stream.of(secrets, entry, own.containsKey(REGION) ? null : profile)
                .filter(Objects::nonNull)
                .map(layer -> layer.get("regions"))
                .filter(regions -> regions != null && !regions.items().isEmpty())
                .findFirst()
                .ifPresent(regions -> chooseRegion(cloud, regions.items(), region, settings));
        return settings;
    }

    private void chooseRegion(
            String cloud, List<Node> regions, @Nullable String ofProject, Map<String, String> settings) {
        List<String> names = regions.stream()
                .map(each -> Objects.requireNonNullElse(each.get("name"), each)
                        .toValue()
                        .str())
                .toList();
        String asked = ofProject != null ? ofProject : setup.variable("OS_REGION_NAME");
        if (asked != null && !names.contains(asked)) {
            throw DeployCredentials.RULE.fault("the cloud \"" + cloud + "\" has no region " + asked
                    + " in clouds.yaml; it has " + String.join(", ", names));
        }
        String chosen = asked != null ? asked : settings.getOrDefault(REGION, names.get(0));
        flatten(names.contains(chosen) ? regions.get(names.indexOf(chosen)).get("values") : null, settings);
        settings.put(REGION, chosen);
    }

    private @Nullable Node profile(String cloud, Map<String, String> own) {
        String name = own.getOrDefault("profile", own.get("cloud"));
        if (name == null) {
            return null;
        }
        Path vendors = locate("clouds-public", "");
        Node listed = vendors == null ? null : section(vendors, "public-clouds").get(name);
        if (listed == null && name.contains("://")) {
            URI address = URI.create(Http.origin(Http.address(name, "the profile")) + "/.well-known/openstack/api");
            Reply reply = new Http(setup, own.getOrDefault("cacert", ""))
                    .retrying(new Http.Exchange("the profile", "GET", address, Map.of(), null));
            return Nodes.of(
                    Json.dict(reply.json(), "profile"), SourceFile.of(name, "").firstLine());
        }
        if (listed == null && !own.containsKey("auth_url")) {
            throw DeployCredentials.RULE
                    .fault("the cloud \"" + cloud + "\" takes its auth_url from the profile \"" + name
                            + "\", which is not in clouds-public.yaml")
                    .note(
                            "stackc has no copy of the vendors that come with the openstack client; set auth_url in the entry");
        }
        return listed;
    }

    private @Nullable Path locate(String name, String variable) {
        Map<String, String> environment = setup.environment();
        Path directory = setup.directory();
        String named = environment.getOrDefault(variable, "");
        if (!named.isEmpty() && Files.exists(Sources.resolve(directory, named))) {
            return Sources.resolve(directory, named);
        }
        List<Path> folders = new ArrayList<>(List.of(directory));
        if (environment.containsKey("XDG_CONFIG_HOME")) {
            folders.add(Sources.resolve(directory, environment.get("XDG_CONFIG_HOME") + "/openstack"));
        }
        if (environment.containsKey("HOME")) {
            folders.add(Sources.resolve(directory, environment.get("HOME") + "/.config/openstack"));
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
            Node root =
                    Document.parse(new Sources(setup.directory()).read(file)).root();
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
        flatten(entry.get("auth"), settings);
    }
}
