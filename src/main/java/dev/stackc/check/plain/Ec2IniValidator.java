package dev.stackc.check.plain;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Reporter;
import dev.stackc.check.Validator;
import dev.stackc.check.plain.rule.Ec2IniFilter;
import dev.stackc.check.plain.rule.Ec2IniMisread;
import dev.stackc.check.plain.rule.Ec2IniRegion;
import dev.stackc.check.plain.rule.Ec2IniSyntax;
import dev.stackc.check.plain.rule.Ec2IniUnknownKey;
import dev.stackc.check.plain.rule.Ec2IniUnknownValue;
import dev.stackc.check.plain.rule.Ec2IniValue;
import dev.stackc.document.IniDocument;
import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the settings of Ansible's {@code ec2.py} inventory script, as that script reads them. */
public final class Ec2IniValidator implements Validator {
    private static final List<String> FLAGS = words("""
            all_elasticache_clusters all_elasticache_nodes all_elasticache_replication_groups all_instances
            all_rds_instances elasticache eucalyptus expand_csv_tags include_rds_clusters nested_groups rds
            replace_dash_in_groups route53 stack_filters group_by_ami_id group_by_availability_zone group_by_aws_account
            group_by_elasticache_cluster group_by_elasticache_engine group_by_elasticache_parameter_group
            group_by_elasticache_replication_group group_by_instance_id group_by_instance_state group_by_instance_type
            group_by_key_pair group_by_platform group_by_rds_engine group_by_rds_parameter_group group_by_region
            group_by_route53_names group_by_security_group group_by_tag_keys group_by_tag_none group_by_vpc_id""");
    private static final List<String> SETTINGS = words("""
            boto_profile cache_max_age cache_path destination_format destination_format_tags destination_variable
            eucalyptus_host hostname_variable iam_role instance_filters instance_states pattern_exclude pattern_include
            regions regions_exclude route53_excluded_zones route53_hostnames vpc_destination_variable""");
    private static final List<String> CREDENTIALS = words("aws_access_key_id aws_secret_access_key aws_security_token");
    private static final List<String> BOOLEANS = words("true false yes no on off 1 0");
    private static final List<String> STATES = words("pending running shutting-down terminated stopping stopped");
    private static final List<String> REGIONS = words("""
            af-south-1 ap-east-1 ap-east-2 ap-northeast-1 ap-northeast-2 ap-northeast-3 ap-south-1 ap-south-2
            ap-southeast-1 ap-southeast-2 ap-southeast-3 ap-southeast-4 ap-southeast-5 ap-southeast-6 ap-southeast-7
            ca-central-1 ca-west-1 cn-north-1 cn-northwest-1 eu-central-1 eu-central-2 eu-north-1 eu-south-1 eu-south-2
            eu-west-1 eu-west-2 eu-west-3 eusc-de-east-1 il-central-1 me-central-1 me-south-1 mx-central-1 sa-east-1
            us-east-1 us-east-2 us-gov-east-1 us-gov-west-1 us-west-1 us-west-2""");
    private static final String REGION_FORM =
            "[a-z]{2,4}(-[a-z]+)?-(north|south|east|west|central|(north|south)(east|west))-[0-9]+";

    private static final Pattern MISREAD =
            Pattern.compile("(?<![\\s])[ \\t]++[#;]|^([\"'])(?=.*\\1$)|(?<!%)%(?![%(])|\\n[ \\t]++[a-z_]++ ++=");

    private static List<String> words(String text) {
        return List.of(text.split("\\s+", -1));
    }

    @Override
    public void validate(SourceFile file, CheckContext context) {
        IniDocument document = IniDocument.parse(file);
        Reporter reporter = context.reporter();
        if (file.text().isBlank() || ByteOrderMark.starts(file.text())) {
            String problem = file.text().isBlank()
                    ? "this file is empty; it needs an [ec2] section"
                    : "ec2.py cannot read past a byte-order mark";
            reporter.report(Ec2IniSyntax.RULE, file.firstLine(), problem);
            return;
        }
        document.stray().forEach(line -> reporter.report(Ec2IniSyntax.RULE, line, IniValidator.describeStray(line)));
        document.repeats()
                .forEach(repeat ->
                        reporter.report(Ec2IniSyntax.RULE, repeat.key(), IniValidator.describeRepeat(repeat)));
        headers(document, reporter);
        for (IniDocument.Entry entry : document.entries()) {
            if (entry.section().equals("credentials")) {
                isKnown(entry, CREDENTIALS, reporter);
            } else if (entry.section().equals("ec2") || entry.section().equals("DEFAULT")) {
                setting(entry, document, reporter);
            }
        }
    }

    private static void headers(IniDocument document, Reporter reporter) {
        if (document.stray().isEmpty()
                && !document.entries().isEmpty()
                && document.entries().get(0).section().isEmpty()) {
            reporter.report(
                    Ec2IniSyntax.RULE,
                    document.entries().get(0).key(),
                    "this setting stands before any section; start with [ec2]");
        }
        Set<String> seen = new HashSet<>();
        List<String> known = List.of("ec2", "credentials", "DEFAULT");
        for (Span header : document.headers()) {
            if (!seen.add(header.text())) {
                reporter.report(Ec2IniSyntax.RULE, header, "the section [" + header.text() + "] appears twice");
            } else if (!known.contains(header.text())) {
                reporter.report(Diagnostic.of(
                                Ec2IniUnknownKey.RULE,
                                header,
                                "ec2.py does not read the section [" + header.text() + "]")
                        .note(Spelling.hint(header.text(), known)));
            }
        }
    }

    private static boolean isKnown(IniDocument.Entry entry, List<String> known, Reporter reporter) {
        String key = entry.key().text().toLowerCase(Locale.ROOT);
        if (!known.contains(key)) {
            reporter.report(Diagnostic.of(
                            Ec2IniUnknownKey.RULE,
                            entry.key(),
                            "ec2.py does not read \"" + key + "\" in [" + entry.section() + "]")
                    .note(Spelling.hint(key, known)));
        }
        return known.contains(key);
    }

    private static void setting(IniDocument.Entry entry, IniDocument document, Reporter reporter) {
        String key = entry.key().text().toLowerCase(Locale.ROOT);
        Span value = entry.value();
        List<String> known = new ArrayList<>(FLAGS);
        known.addAll(SETTINGS);
        if (!isKnown(entry, known, reporter) || value.text().contains("%(")) {
            return;
        }
        checkReading(value, reporter);
        if (FLAGS.contains(key) && !BOOLEANS.contains(value.text().toLowerCase(Locale.ROOT))) {
            reporter.report(Ec2IniValue.RULE, value, "\"" + key + "\" must be True or False");
        }
        switch (key) {
            case "cache_max_age" -> {
                if (!value.text().matches("[-+]?[0-9_]+")) {
                    reporter.report(Ec2IniValue.RULE, value, "\"cache_max_age\" must be a whole number of seconds");
                }
            }
            case "regions", "regions_exclude" -> {
                if (!isOn(document, "eucalyptus")) {
                    regions(value, key.equals("regions"), reporter);
                }
            }
            case "instance_states" -> states(value, reporter);
            case "instance_filters" -> filters(value, isOn(document, "stack_filters"), reporter);
            default -> {}
        }
    }

    private static void checkReading(Span value, Reporter reporter) {
        Matcher slip = MISREAD.matcher(value.text());
        if (!slip.find()) {
            return;
        }
        String message = switch (slip.group().strip().charAt(0)) {
            case '#', ';' -> "configparser takes this comment as part of the value; give it a line of its own";
            case '"', '\'' -> "configparser keeps the quotes as part of the value";
            case '%' -> "configparser fails on a lone %; write %%";
            default -> "this line is indented, so configparser takes it as more of the value above";
        };
        reporter.report(
                Ec2IniMisread.RULE,
                value.file()
                        .span(value.start() + slip.start(), value.start() + slip.end())
                        .stripped(),
                message);
    }

    private static boolean isOn(IniDocument document, String flag) {
        return document.entries().stream()
                .anyMatch(entry -> entry.key().text().equalsIgnoreCase(flag)
                        && entry.value().text().matches("(?i)true|yes|on|1"));
    }

    private static void regions(Span value, boolean connected, Reporter reporter) {
        for (Span written : connected && value.text().equals("all") ? List.<Span>of() : value.split(',')) {
            Span region = written.stripped();
            String name = region.text();
            if (connected && !name.equals(written.text())) {
                reporter.report(
                        Ec2IniRegion.RULE, region, "ec2.py takes the space as part of this region's name; remove it");
            } else if (!REGIONS.contains(name) && !name.equals("auto") && (connected || !name.isEmpty())) {
                // A name of the right form may be a region newer than this list.
                Rule rule = connected && !name.matches(REGION_FORM) ? Ec2IniRegion.RULE : Ec2IniUnknownValue.RULE;
                reporter.report(Diagnostic.of(rule, region, "\"" + name + "\" is not a known region")
                        .note(Spelling.hint(name, REGIONS)));
            }
        }
    }

    private static void states(Span value, Reporter reporter) {
        for (Span written : value.split(',')) {
            String state = written.text().strip();
            if (!STATES.contains(state)) {
                reporter.report(Diagnostic.of(
                                Ec2IniUnknownValue.RULE,
                                written.stripped(),
                                "\"" + state + "\" is not an instance state")
                        .note(Spelling.hint(state, STATES)));
            }
        }
    }

    private static void filters(Span value, boolean stacked, Reporter reporter) {
        if (stacked && value.text().contains("&")) {
            reporter.report(Ec2IniFilter.RULE, value, "& cannot join filters while stack_filters is on; use commas");
            return;
        }
        for (Span set : value.split(',')) {
            for (Span filter : set.split('&')) {
                if (!filter.text().isBlank() && filter.text().strip().indexOf('=') <= 0) {
                    reporter.report(Diagnostic.of(Ec2IniFilter.RULE, filter.stripped(), "a filter must be name=value")
                            .note("ec2.py drops this one, and so lists instances that it was meant to leave out"));
                }
            }
        }
    }

    @Override
    public List<Rule> rules() {
        return List.of(
                Ec2IniSyntax.RULE,
                Ec2IniValue.RULE,
                Ec2IniRegion.RULE,
                Ec2IniFilter.RULE,
                Ec2IniUnknownKey.RULE,
                Ec2IniUnknownValue.RULE,
                Ec2IniMisread.RULE);
    }
}
