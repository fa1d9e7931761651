package dev.stackc.deploy.aws;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.protocols.query.unmarshall.XmlDomParser;
import software.amazon.awssdk.protocols.query.unmarshall.XmlElement;

/** An element of an answer of EC2 or S3. What is missing, or is no XML, reads as empty. */
record XmlAnswer(XmlElement element) {
    static XmlAnswer parse(String body) {
        try {
            return new XmlAnswer(XmlDomParser.parse(new ByteArrayInputStream(body.getBytes(StandardCharsets.UTF_8))));
        } catch (SdkException notXml) {
            return new XmlAnswer(XmlElement.empty());
        }
    }

    /** EC2 wraps its error, and S3 does not. */
    static AwsErrorDetails error(String body) {
        XmlAnswer root = parse(body);
        XmlAnswer error = root.below("Errors", "Error").findFirst().orElse(root);
        return AwsErrorDetails.builder()
                .errorCode(error.text("Code").orElse(null))
                .errorMessage(error.text("Message").orElse(null))
                .build();
    }

    Stream<XmlAnswer> below(String... path) {
        Stream<XmlElement> found = Stream.of(element);
        for (String name : path) {
            found = found.flatMap(each -> each.getElementsByName(name).stream());
        }
        return found.map(XmlAnswer::new);
    }

    Optional<String> text(String name) {
        return below(name)
                .map(each -> each.element().textContent())
                .filter(text -> !text.isBlank())
                .findFirst();
    }
}
