package dev.stackc.deploy.aws;

import java.io.ByteArrayInputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.protocols.query.unmarshall.XmlDomParser;
import software.amazon.awssdk.protocols.query.unmarshall.XmlElement;

/** EC2's {@code DescribeInstances}. */
public record Ec2Instances(AwsClients clients) {
    private static final String SERVICE = "EC2";

    /** The public address, or else the private one, of each running instance that has all these tags; empty for one that has none. */
    public List<String> running(Map<String, String> tags) {
        StringBuilder query = new StringBuilder("Action=DescribeInstances&Version=2016-11-15");
        query.append(filter(1, "instance-state-name", "running"));
        int position = 2;
        for (Map.Entry<String, String> tag : tags.entrySet()) {
            query.append(filter(position++, "tag:" + tag.getKey(), tag.getValue()));
        }
        SignedRequests requests = new SignedRequests(clients, SERVICE, Ec2Instances::error);
        List<String> addresses = new ArrayList<>();
        String token = "";
        do {
            XmlElement page = parse(requests.post(
                    Map.of("Content-Type", "application/x-www-form-urlencoded; charset=utf-8"),
                    query + (token.isEmpty() ? "" : "&NextToken=" + encoded(token))));
            if (!page.elementName().equals("DescribeInstancesResponse")) {
                throw AwsFaults.notAws(SERVICE, 200);
            }
            below(page, "reservationSet", "item", "instancesSet", "item")
                    .forEach(instance -> addresses.add(text(instance, "ipAddress")
                            .or(() -> text(instance, "privateIpAddress"))
                            .orElse("")));
            token = text(page, "nextToken").orElse("");
        } while (!token.isEmpty());
        return addresses;
    }

    private static String filter(int position, String name, String value) {
        return "&Filter." + position + ".Name=" + encoded(name) + "&Filter." + position + ".Value.1=" + encoded(value);
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    private static AwsErrorDetails error(String body) {
        XmlElement root = parse(body);
        return AwsErrorDetails.builder()
                .errorCode(text(root, "Errors", "Error", "Code").orElse(null))
                .errorMessage(text(root, "Errors", "Error", "Message").orElse(null))
                .build();
    }

    private static XmlElement parse(String body) {
        try {
            return XmlDomParser.parse(new ByteArrayInputStream(body.getBytes(StandardCharsets.UTF_8)));
        } catch (SdkException notXml) {
            return XmlElement.empty();
        }
    }

    private static Stream<XmlElement> below(XmlElement element, String... path) {
        Stream<XmlElement> found = Stream.of(element);
        for (String name : path) {
            found = found.flatMap(each -> each.getElementsByName(name).stream());
        }
        return found;
    }

    private static Optional<String> text(XmlElement element, String... path) {
        return below(element, path)
                .map(XmlElement::textContent)
                .filter(text -> !text.isBlank())
                .findFirst();
    }
}
