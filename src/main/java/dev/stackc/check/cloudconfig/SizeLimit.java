package dev.stackc.check.cloudconfig;

import dev.stackc.check.Reporter;
import dev.stackc.check.cloudconfig.rule.CloudConfigSize;
import dev.stackc.check.cloudconfig.rule.CloudConfigTooLarge;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.nio.charset.StandardCharsets;

/** How much user data each service takes. */
public enum SizeLimit {
    /** 65,535 bytes once encoded in base64. */
    NOVA("Nova", 49_149),
    EC2("EC2", 16_384);

    private final String service;
    private final int bytes;

    SizeLimit(String service, int bytes) {
        this.service = service;
        this.bytes = bytes;
    }

    /** For user data inside a resource of this service. What the cloud fills in counts as nothing. */
    public void check(SourceFile text, Span property, Reporter reporter) {
        int size = size(text);
        if (size > bytes) {
            reporter.report(exceeded(
                    CloudConfigTooLarge.RULE, property.file().span(property.start(), property.start() + 1), size));
        }
    }

    /** For a file that belongs to no resource, and so may go to either cloud. */
    static void warn(SourceFile file, Reporter reporter) {
        int size = size(file);
        if (size > EC2.bytes) {
            reporter.report((size > NOVA.bytes ? NOVA : EC2).exceeded(CloudConfigSize.RULE, file.firstLine(), size));
        }
    }

    private Diagnostic exceeded(Rule rule, Span span, int size) {
        return Diagnostic.of(
                        rule, span, "this user data has " + size + " bytes, and " + service + " takes at most " + bytes)
                .note("shorten it, or fetch the large parts at boot");
    }

    private static int size(SourceFile file) {
        return file.text().replace(Placeholder.UNKNOWN, "").getBytes(StandardCharsets.UTF_8).length;
    }
}
