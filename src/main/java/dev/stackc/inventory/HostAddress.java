package dev.stackc.inventory;

import org.jspecify.annotations.Nullable;

/** A host's name, which may hold ranges, and the port that was written after it. */
public record HostAddress(String name, @Nullable Integer port) {
    public static HostAddress of(String written) {
        int colon = written.lastIndexOf(':');
        if (colon <= 0 || !written.substring(colon + 1).matches("[0-9]{1,9}")) {
            return new HostAddress(written, null);
        }
        String host = written.substring(0, colon);
        int port = Integer.parseInt(written.substring(colon + 1));
        // Brackets around a whole address only set it off from its port.
        if (host.matches("\\[.*[:.].*]") && !host.matches("\\[\\w+:\\w+].+")) {
            return new HostAddress(host.substring(1, host.length() - 1), port);
        }
        // Any other colon outside a range makes it an IPv6 address, whose last part is no port.
        return host.replaceAll("\\[[^]]*]", "").contains(":")
                ? new HostAddress(written, null)
                : new HostAddress(host, port);
    }
}
