package dev.stackc.check.userdata;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.check.cloudconfig.SizeLimit;
import dev.stackc.document.Node;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;

/** The way from a stack's resource into its user data. */
public final class UserData {
    /** The service that takes the user data, and so sets its size limit. */
    public enum Service {
        NOVA,
        EC2
    }

    private UserData() {}

    /**
     * Checks the decoded text of one resource's user data.
     *
     * @param text mapped back to the stack, with {@link Placeholder#UNKNOWN} where the cloud fills something in
     * @param property the node to blame for the text as a whole
     */
    public static void check(SourceFile text, Service service, Node property, CheckContext context) {
        (service == Service.EC2 ? SizeLimit.EC2 : SizeLimit.NOVA).check(text, property, context.reporter());
        if (text.text().stripLeading().startsWith(Placeholder.UNKNOWN)) {
            return;
        }
        if (KindDetection.detect("user-data", text.text()) == Kind.CLOUD_CONFIG) {
            checkCloudConfig(text, context);
        } else {
            MimeParts.cloudConfigs(text).forEach(part -> checkCloudConfig(part, context));
        }
    }

    /**
     * Checks user data, or one part of it, that is cloud-config. A copy of one of the target's outputs is checked as that
     * output, so that its faults are reported once and at their own lines, even if it was encoded on the way.
     */
    public static void checkCloudConfig(SourceFile text, CheckContext context) {
        if (text.text().strip().equals("#cloud-config")) {
            // The usual way to leave a part empty, and cloud-init passes over it.
            return;
        }
        for (SourceFile output : context.outputs(Kind.CLOUD_CONFIG)) {
            if (output.text().stripTrailing().equals(text.text().stripTrailing())) {
                context.check(output, Kind.CLOUD_CONFIG);
                return;
            }
        }
        context.check(text, Kind.CLOUD_CONFIG);
    }
}
