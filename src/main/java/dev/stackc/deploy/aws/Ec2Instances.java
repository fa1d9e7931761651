package dev.stackc.deploy.aws;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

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
        SignedRequests requests = new SignedRequests(clients, SERVICE, XmlAnswer::error);
        List<String> addresses = new ArrayList<>();
        String token = "";
        do {
            XmlAnswer page = XmlAnswer.parse(requests.post(
                    Map.of("Content-Type", "application/x-www-form-urlencoded; charset=utf-8"),
                    query + (token.isEmpty() ? "" : "&NextToken=" + encoded(token))));
            if (!page.element().elementName().equals("DescribeInstancesResponse")) {
                throw AwsFaults.notAws(SERVICE, 200);
            }
            page.below("reservationSet", "item", "instancesSet", "item")
                    .forEach(instance -> addresses.add(instance.text("ipAddress")
                            .or(() -> instance.text("privateIpAddress"))
                            .orElse("")));
            token = page.text("nextToken").orElse("");
        } while (!token.isEmpty());
        return addresses;
    }

    private static String filter(int position, String name, String value) {
        return "&Filter." + position + ".Name=" + encoded(name) + "&Filter." + position + ".Value.1=" + encoded(value);
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }
}
