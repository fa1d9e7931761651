package dev.stackc.deploy;

import dev.stackc.value.Dict;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;

/** The tags in which stackc keeps what it must know about a stack, since it has no state file. */
public final class Marks {
    public static final String PREFIX = "stackc-";

    /** Its value is the target that the stack belongs to. */
    public static final String TARGET = PREFIX + "target";

    /** Its value is the name of the project, where that has one. */
    public static final String PROJECT = PREFIX + "project";

    /** Its value tells where the stack holds secrets. */
    public static final String SECRETS = PREFIX + "secrets";

    /** The same for what a rollback would bring back, since Heat does not roll tags back. */
    public static final String EARLIER_SECRETS = SECRETS + "-was";

    private static final int DIGEST_LENGTH = 10;

    private Marks() {}

    /** A name in characters that tags of both clouds allow; one that is too long, or loses any, ends in a digest. */
    public static String fit(String name, int length) {
        String safe = name.replaceAll("[^A-Za-z0-9_./+@-]", "_");
        if (safe.equals(name) && name.length() <= length) {
            return name;
        }
        return safe.substring(0, Math.min(safe.length(), length - DIGEST_LENGTH - 1)) + "-"
                + DigestUtils.sha256Hex(name).substring(0, DIGEST_LENGTH);
    }

    /** The tags that a plan shows: the user's own, the target and the project. */
    public static Dict visible(Map<String, String> tags) {
        Map<String, String> shown = new TreeMap<>(tags);
        shown.keySet().removeIf(key -> key.startsWith(PREFIX) && !key.equals(TARGET) && !key.equals(PROJECT));
        return Json.strings(shown);
    }
}
