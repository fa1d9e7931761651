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
            context.check(text, Kind.CLOUD_CONFIG);
        } else {
            MimeParts.cloudConfigs(text).forEach(part -> context.check(part, Kind.CLOUD_CONFIG));
        }
    }
}
