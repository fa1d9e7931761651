package dev.stackc.stack.heat.template;

import dev.stackc.net.Cidr;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The custom constraints that Heat checks without asking another service. */
final class CustomConstraints {
    private CustomConstraints() {}

    /** What the text should have been, such as "an IP address"; null where it is, or where only a cloud can tell. */
    static @Nullable String unmet(String constraint, String text) {
        return switch (constraint) {
            case "ip_addr" -> Cidr.parseAddress(text) != null ? null : "an IP address";
            case "net_cidr" -> Cidr.parseNetwork(text) != null ? null : "a network such as 10.0.0.0/24";
            case "ip_or_cidr" ->
                Cidr.parseAddress(text) != null || Cidr.parseNetwork(text) != null
                        ? null
                        : "an IP address or a network";
            case "mac_addr" -> isMacAddress(text) ? null : "a MAC address";
            case "dns_name" -> isDnsName(text) ? null : "a DNS name in lower case";
            case "rel_dns_name" ->
                isDnsName(text) && !text.endsWith(".") && text.length() <= 252
                        ? null
                        : "a DNS name in lower case with no final dot";
            case "dns_domain" ->
                isDnsName(text) && (text.isEmpty() || text.endsWith("."))
                        ? null
                        : "a DNS name in lower case with a final dot";
            case "iso_8601" -> isTime(text) ? null : "an ISO 8601 time";
            case "expiration" -> text.isEmpty() || isTime(text.strip()) ? null : "an ISO 8601 time";
            case "cron_expression" -> text.isEmpty() || isCron(text.strip()) ? null : "a cron expression";
            case "timezone" -> text.isEmpty() || isTimeZone(text) ? null : "the name of a time zone";
            default -> null;
        };
    }

    private static boolean isMacAddress(String text) {
        return text.matches(
                "(?i)X{1,2}(:X{1,2}){5}|X{1,2}(-X{1,2}){5}|X{1,4}([-:.])X{1,4}\\3X{1,4}|X{5,6}[-:]X{5,6}|X{11,12}"
                        .replace("X", "[0-9a-f]"));
    }

    private static boolean isDnsName(String text) {
        String name = text.endsWith(".") ? text.substring(0, text.length() - 1) : text;
        if (text.isEmpty() || name.length() > 255) {
            return text.isEmpty();
        }
        for (String label : name.split("\\.", -1)) {
            if (!label.matches("(?!-)[a-z0-9-]{1,63}(?<!-)")) {
                return false;
            }
        }
        return !text.matches(".*\\.[0-9]+\\.");
    }

    private static boolean isTime(String text) {
        return text.matches("\\d{4}(-?(0?[1-9]|1[0-2])(-?(0?[1-9]|[12]\\d|3[01])"
                + "([T ]\\d\\d(:?\\d\\d(:?\\d\\d?([.,]\\d+)?)?)?(Z|[-+]\\d\\d:?(\\d\\d)?)?)?)?)?");
    }

    /** Only the number of fields, since their syntax differs between the versions of Heat's cron library. */
    private static boolean isCron(String text) {
        int fields = text.split("\\s+", 9).length;
        return text.startsWith("@") || (fields >= 5 && fields <= 7);
    }

    /** Java's list lacks a few old names, and may be older than the cloud's, so any Area/City form of a real area passes. */
    private static boolean isTimeZone(String text) {
        String area = text.substring(0, text.indexOf('/') + 1);
        for (String zone : java.time.ZoneId.getAvailableZoneIds()) {
            if (zone.equalsIgnoreCase(text) || (!area.isEmpty() && zone.startsWith(area))) {
                return true;
            }
        }
        return List.of("EST", "MST", "HST", "ROC", "GMT+0", "GMT-0").contains(text.toUpperCase(Locale.ROOT));
    }
}
