package dev.stackc.template.terraform.function;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.data.HclNumber;
import dev.stackc.value.Int;
import java.io.StringReader;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/** {@code yamldecode}, from SnakeYAML's events: Terraform types scalars, keys and merges otherwise than Ansible. */
final class YamlDecoder {
    private static final Pattern TIMESTAMP = Pattern.compile(
            "(\\d{4})-(\\d\\d?)-(\\d\\d?)(?:([Tt ])(\\d\\d?):(\\d\\d?):(\\d\\d?)(?:\\.\\d++)?(Z|[-+]\\d\\d:\\d\\d)?)?");

    private final Args args;
    private final Iterator<Event> events;
    private final Map<String, Hcl> anchors = new HashMap<>();

    private YamlDecoder(Args args) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        this.args = args;
        this.events = new Yaml(options).parse(new StringReader(args.soleText())).iterator();
    }

    static Hcl decode(Args args) {
        try {
            return new YamlDecoder(args).document();
        } catch (MarkedYAMLException malformed) {
            throw args.fail("cannot read line " + (malformed.getProblemMark().getLine() + 1) + " of its argument: "
                    + malformed.getProblem());
        } catch (YAMLException | NumberFormatException unreadable) {
            throw args.wrong(0, "has a character or an escape that YAML does not allow");
        }
    }

    private Hcl document() {
        events.next();
        if (!events.next().is(Event.ID.DocumentStart)) {
            throw args.wrong(0, "holds no YAML document");
        }
        Hcl root = node(events.next(), 0);
        events.next();
        if (!events.next().is(Event.ID.StreamEnd)) {
            throw args.wrong(0, "holds more than one YAML document");
        }
        return root;
    }

    private Hcl node(Event event, int depth) {
        Limit.NESTING.check(depth);
        args.spend(10);
        String anchor = ((NodeEvent) event).getAnchor();
        if (event.is(Event.ID.Alias)) {
            Hcl known = anchors.get(anchor);
            if (known == null) {
                throw args.fail("finds the alias *" + anchor + " before the end of any such anchor");
            }
            return known;
        }
        String tag = event instanceof ScalarEvent scalar ? scalar.getTag() : ((CollectionStartEvent) event).getTag();
        if (tag != null && !tag.matches("tag:yaml\\.org,2002:(str|binary|int|float|bool|null|timestamp|seq|map)")) {
            throw args.fail("does not know the tag " + tag);
        }
        Hcl value;
        if (event instanceof ScalarEvent scalar) {
            boolean isText = !scalar.isPlain() || (tag != null && (tag.endsWith(":str") || tag.endsWith(":binary")));
            value = isText ? Hcl.of(scalar.getValue()) : plain(scalar.getValue());
        } else {
            value = event.is(Event.ID.SequenceStart) ? sequence(depth + 1) : mapping(depth + 1);
        }
        if (anchor != null) {
            anchors.put(anchor, value);
        }
        return value;
    }

    private Hcl sequence(int depth) {
        List<Hcl> items = new ArrayList<>();
        for (Event event = events.next(); !event.is(Event.ID.SequenceEnd); event = events.next()) {
            Limit.ITEMS.check(items.size());
            items.add(node(event, depth));
        }
        return Hcl.tuple(items);
    }

    /** Whatever comes later wins, a merged mapping too. */
    private Hcl mapping(int depth) {
        Map<String, Hcl> entries = new HashMap<>();
        for (Event event = events.next(); !event.is(Event.ID.MappingEnd); event = events.next()) {
            boolean merges = event instanceof ScalarEvent scalar
                    && scalar.isPlain()
                    && scalar.getValue().equals("<<");
            String key = HclConversion.toText(node(event, depth));
            Hcl value = node(events.next(), depth);
            if (!merges) {
                entries.put(key, value);
            } else if (value instanceof Hcl.Attributes merged) {
                args.spend(merged.entries().size());
                entries.putAll(merged.entries());
            } else {
                throw args.fail("can merge only one mapping with <<, not " + value.describe());
            }
            Limit.ITEMS.check(entries.size());
        }
        return Hcl.object(entries);
    }

    private static Hcl plain(String text) {
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> Hcl.Null.UNTYPED;
            case "y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON" -> Hcl.of(true);
            case "n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF" -> Hcl.of(false);
            case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF" -> HclNumber.fromDouble(Double.POSITIVE_INFINITY);
            case "-.inf", "-.Inf", "-.INF" -> HclNumber.fromDouble(Double.NEGATIVE_INFINITY);
            case ".nan", ".NaN", ".NAN" -> throw Fault.evaluation("Terraform has no value for " + text);
            default -> "0123456789+-.".indexOf(text.charAt(0)) >= 0 ? numberOrTime(text) : Hcl.of(text);
        };
    }

    private static Hcl numberOrTime(String text) {
        if (text.matches("0x\\p{XDigit}++|0o[0-7]++")) {
            return HclNumber.exact(
                    Int.parse(text.substring(2), text.charAt(1) == 'x' ? 16 : 8).toBigInteger());
        }
        HclNumber number = HclNumber.parse(text);
        if (number != null && !number.isInfinite()) {
            return number;
        }
        Matcher time = TIMESTAMP.matcher(text);
        if (!time.matches() || (time.group(4) != null && time.group(4).equals(" ") != (time.group(8) == null))) {
            return Hcl.of(text);
        }
        try {
            LocalDateTime local = LocalDateTime.of(
                    field(time, 1), field(time, 2), field(time, 3), field(time, 5), field(time, 6), field(time, 7));
            ZoneOffset offset = ZoneOffset.of(Objects.requireNonNullElse(time.group(8), "Z"));
            return Hcl.of(DateFunctions.RFC_3339.format(local.atOffset(offset)));
        } catch (DateTimeException impossible) {
            return Hcl.of(text);
        }
    }

    private static int field(Matcher time, int group) {
        return time.group(group) == null ? 0 : Integer.parseInt(time.group(group));
    }
}
