package dev.stackc.deploy.aws;

import dev.stackc.deploy.Json;
import dev.stackc.document.JsonWriter;
import dev.stackc.source.Fault;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;

/** Reads the Parameter Store of Systems Manager. */
public record ParameterStore(AwsClients clients) {
    private static final String SERVICE = "SSM";

    /** A parameter; its type is {@code String}, {@code StringList} or {@code SecureString}. */
    public record Stored(String name, String type, String text) {
        public boolean isSecret() {
            return type.equals("SecureString");
        }

        public Value value() {
            return type.equals("StringList") ? ListValue.ofStrings(List.of(text.split(",", -1))) : Str.of(text);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** Null where there is none of that name. */
    public @Nullable Stored find(String name) {
        Dict request = Dict.of("Names", ListValue.of(Str.of(name)));
        return parameters(ask("GetParameters", request)).findFirst().orElse(null);
    }

    /** The parameters at any depth below a path. */
    public List<Stored> below(String path) {
        Dict request = Dict.of("Path", Str.of(path));
        request.put("Recursive", Bool.TRUE);
        List<Stored> found = new ArrayList<>();
        while (true) {
            Value page = ask("GetParametersByPath", request);
            parameters(page).forEach(found::add);
            if (Json.text(page, "NextToken").isEmpty()) {
                return found;
            }
            request.put("NextToken", Json.at(page, "NextToken"));
        }
    }

    private static Stream<Stored> parameters(Value page) {
        return Json.list(page, "Parameters").stream()
                .map(each -> new Stored(Json.text(each, "Name"), Json.text(each, "Type"), Json.text(each, "Value")));
    }

    private Value ask(String action, Dict request) {
        request.put("WithDecryption", Bool.TRUE);
        Value answer = parse(new SignedRequests(clients, SERVICE, ParameterStore::error)
                .post(
                        Map.of("Content-Type", "application/x-amz-json-1.1", "X-Amz-Target", "AmazonSSM." + action),
                        JsonWriter.compact(request)));
        if (!(answer instanceof Dict)) {
            throw AwsFaults.notAws(SERVICE, 200);
        }
        return answer;
    }

    private static AwsErrorDetails error(String body) {
        Value error = parse(body);
        String code = Json.text(error, "__type").replaceFirst(".*#", "");
        String message = Json.text(error, "message") + Json.text(error, "Message");
        return AwsErrorDetails.builder()
                .errorCode(code.isEmpty() ? null : code)
                .errorMessage(message.isEmpty() ? null : message)
                .build();
    }

    private static Value parse(String body) {
        try {
            return Json.parse(body);
        } catch (Fault notJson) {
            return None.NONE;
        }
    }
}
