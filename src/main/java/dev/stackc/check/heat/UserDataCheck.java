package dev.stackc.check.heat;

import dev.stackc.check.CheckContext;
import dev.stackc.check.userdata.UserData;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.MappedText;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.Position;
import dev.stackc.stack.heat.rule.HeatUserDataFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands the user data of servers and configs to the checks of cloud-config, mapped back to where it was written. */
public final class UserDataCheck {
    private static final String HEADER = "#cloud-config";

    private final CheckContext context;
    /** The same text comes again with each use of a nested template, and is checked once. */
    private final Map<Span, Map<String, SourceFile>> files = new HashMap<>();

    UserDataCheck(CheckContext context) {
        this.context = context;
    }

    void check(String type, Term properties, Position site) {
        switch (type) {
            case "OS::Nova::Server" -> server(properties, site);
            case "OS::Heat::SoftwareConfig" -> part(properties.get("config"));
            case "OS::Heat::CloudConfig" -> part(cloudConfig(properties));
            case "OS::Heat::MultipartMime" -> {
                Term parts = properties.get("parts");
                for (Term part : parts == null ? List.<Term>of() : parts.items()) {
                    part(part.get("config"));
                }
            }
            default -> {}
        }
    }

    private void server(Term properties, Position site) {
        Term given = properties.get("user_data");
        Term content = given instanceof Term.Reference reference ? contentOf(reference.target()) : given;
        if (given == null) {
            return;
        }
        Term format = properties.get("user_data_format");
        boolean forCloudInit = given instanceof Term.Reference || isCloudConfig(content);
        if (forCloudInit && (format == null || "HEAT_CFNTOOLS".equals(format.text()))) {
            site.report(
                    Position.Reach.NOWHERE,
                    HeatUserDataFormat.RULE,
                    given.span(),
                    "cloud-init will not see this user data, since Heat wraps it for cfn-tools",
                    "set user_data_format to RAW or SOFTWARE_CONFIG");
        }
        if (content instanceof Term.Scalar text && !text.hidden()) {
            UserData.check(file(text), UserData.Service.NOVA, ScalarNode.verbatim(given.span()), context);
        }
    }

    private static @Nullable Term contentOf(Resource config) {
        if (config.is("OS::Heat::CloudConfig")) {
            return cloudConfig(config.properties());
        }
        return config.is("OS::Heat::SoftwareConfig") ? config.properties().get("config") : null;
    }

    private static @Nullable Term cloudConfig(Term properties) {
        Term data = properties.get("cloud_config");
        return data instanceof Term.Fields ? Term.of(CloudConfigText.of(HEADER, data), data.span()) : null;
    }

    private void part(@Nullable Term content) {
        if (content instanceof Term.Scalar text && isCloudConfig(text)) {
            UserData.checkCloudConfig(file(text), context);
        }
    }

    private static boolean isCloudConfig(@Nullable Term content) {
        return content instanceof Term.Scalar scalar
                && !scalar.hidden()
                && scalar.value().str().startsWith(HEADER)
                && !scalar.value().str().startsWith(HEADER + "-");
    }

    private SourceFile file(Term.Scalar content) {
        Map<String, SourceFile> byText = files.computeIfAbsent(content.written(), unseen -> new HashMap<>());
        SourceFile file = byText.get(content.value().str());
        if (file == null) {
            MappedText text = new MappedText();
            content.mapped().appendTo(text, Provenance.madeBy(content.written()));
            file = wholeFile(text);
            byText.put(file.text(), file);
        }
        return file;
    }

    /** A file that is passed on unchanged stays the same file, so that it is not checked a second time. */
    private static SourceFile wholeFile(MappedText text) {
        SourceMap.Segment first = text.map().at(0);
        SourceFile source = first == null ? null : first.from().span().file();
        return source != null && source.text().equals(text.text()) ? source : text.toFile("user data");
    }
}
