package dev.stackc.stack.heat.template;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The values of {@code heat_template_version}, oldest first, and what each allows. */
public enum Version {
    ICEHOUSE("2013-05-23"),
    JUNO("2014-10-16"),
    KILO("2015-04-30"),
    LIBERTY("2015-10-15"),
    MITAKA("2016-04-08"),
    NEWTON("2016-10-14"),
    OCATA("2017-02-24"),
    PIKE("2017-09-01"),
    QUEENS("2018-03-02"),
    ROCKY("2018-08-31"),
    WALLABY("2021-04-16");

    private final String date;

    Version(String date) {
        this.date = date;
    }

    public String date() {
        return date;
    }

    String release() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isAtLeast(Version other) {
        return compareTo(other) >= 0;
    }

    /** By date or, from Newton on, by the release's name. */
    static @Nullable Version named(String text) {
        for (Version version : values()) {
            if (version.date.equals(text)
                    || (version.isAtLeast(NEWTON) && version.release().equals(text))) {
                return version;
            }
        }
        return null;
    }

    /** The first version that has a function; null where the name is none. */
    public static @Nullable Version introducing(String function) {
        return switch (function) {
            case "get_param", "get_resource", "get_attr", "get_file", "list_join", "str_replace", "resource_facade" ->
                ICEHOUSE;
            case "repeat", "digest" -> KILO;
            case "str_split" -> LIBERTY;
            case "map_merge" -> MITAKA;
            case "if", "yaql", "map_replace" -> NEWTON;
            case "filter", "str_replace_strict" -> OCATA;
            case "make_url", "list_concat", "list_concat_unique", "str_replace_vstrict", "contains" -> PIKE;
            default -> removing(function) == null ? null : ICEHOUSE;
        };
    }

    /** The first version that refuses one of the functions borrowed from CloudFormation. */
    public static @Nullable Version removing(String function) {
        return switch (function) {
            case "Ref", "Fn::GetAZs", "Fn::Join", "Fn::Split", "Fn::Replace", "Fn::Base64" -> JUNO;
            case "Fn::MemberListToMap", "Fn::ResourceFacade" -> JUNO;
            case "Fn::Select" -> LIBERTY;
            default -> null;
        };
    }

    public boolean knows(String function) {
        Version first = introducing(function);
        return first != null && isAtLeast(first);
    }

    public boolean allowsInConditions(String function) {
        return switch (function) {
            case "get_param", "equals", "not", "and", "or" -> true;
            case "yaql", "contains" -> isAtLeast(PIKE);
            default -> false;
        };
    }

    /** The message for something that this version is too old for. */
    public String tooOldFor(String what, Version needed) {
        return what + " needs heat_template_version " + needed.date + " or later, but this template has " + date;
    }
}
