package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.check.deploy.DeployRefused;
import dev.stackc.check.deploy.DeployUnreachable;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.StackBusy;
import dev.stackc.document.Document;
import dev.stackc.source.Fault;
import dev.stackc.value.Value;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An HTTP answer of Keystone or Heat, or of something that stands before them. */
record Reply(String service, URI uri, int status, HttpHeaders headers, String body) {
    private static final Pattern TITLE = Pattern.compile("(?i)<title>([^<]{1,200})</title>");
    private static final int EXCERPT = 200;

    boolean isSuccess() {
        return status / 100 == 2;
    }

    boolean isRedirect() {
        return status / 100 == 3 && !header("Location").isEmpty();
    }

    boolean isWorthRetrying() {
        return status == 429 || status >= 500;
    }

    /** Whether the service itself says that there is no such thing; a proxy's 404 page does not count. */
    boolean isNotFound() {
        return status == 404 && Document.looksLikeJson(body);
    }

    String header(String name) {
        return headers.firstValue(name).orElse("");
    }

    Reply requireSuccess() {
        if (!isSuccess() || isHtml()) {
            throw fault();
        }
        return this;
    }

    /** The body of a successful answer. */
    Value json() {
        requireSuccess();
        try {
            return Json.parse(body);
        } catch (Fault notJson) {
            throw unexpected("something that is not JSON");
        }
    }

    Fault unexpected(String what) {
        return DeployUnreachable.RULE.fault(
                service + " at " + Http.origin(uri) + " answered " + status + " with " + what);
    }

    Fault fault() {
        if (isHtml()) {
            Matcher title = TITLE.matcher(body);
            return unexpected("an HTML page" + (title.find() ? ": " + oneLine(title.group(1)) : ""));
        }
        if (status == 401 || status == 403) {
            return DeployCredentials.RULE.fault(service + " at " + Http.origin(uri)
                    + (status == 401 ? " refused the credentials: " : " does not permit this: ") + message());
        }
        if (status == 409 && service.equals(HeatApi.SERVICE)) {
            return new StackBusy("Heat refused the request: " + message());
        }
        if ((status == 400 || status == 413) && service.equals(HeatApi.SERVICE)) {
            return DeployRefused.RULE.fault("Heat refused the request: " + message());
        }
        return DeployUnreachable.RULE.fault(
                service + " at " + Http.origin(uri) + " answered " + status + ": " + message());
    }

    private boolean isHtml() {
        return body.stripLeading().startsWith("<");
    }

    private String message() {
        try {
            Value error = Json.parse(body);
            return oneLine(Stream.of(
                            Json.text(error, "error", "message"),
                            Json.text(error, "message"),
                            Json.text(error, "explanation"))
                    .filter(text -> !text.isBlank())
                    .findFirst()
                    .orElse("no reason given"));
        } catch (Fault notJson) {
            return body.isBlank() ? "no reason given" : oneLine(body.substring(0, Math.min(body.length(), EXCERPT)));
        }
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s*\\R\\s*", " ");
    }
}
