package dev.stackc.deploy.heat;

import dev.stackc.deploy.Account;
import dev.stackc.deploy.Backoff;
import dev.stackc.deploy.Deadline;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.StackBusy;
import dev.stackc.source.Fault;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Value;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Heat's REST API behind a login, which it renews when the token expires. */
final class HeatApi {
    static final String SERVICE = "Heat";

    /** The name and id in a link to a stack. */
    static final Pattern STACK_LINK = Pattern.compile("/stacks/([^/?]+)/([^/?]+)(?:\\?.*)?$");

    private static final Duration SETTLING = Duration.ofSeconds(2);

    private final Http http;
    private final Keystone keystone;
    private volatile Keystone.Login login;

    HeatApi(Http http, Keystone keystone) {
        this.http = http;
        this.keystone = keystone;
        this.login = keystone.login();
    }

    Account account() {
        return login.account();
    }

    static String path(LiveStack stack) {
        return path(stack.name(), stack.id());
    }

    private static String path(String name, String id) {
        return "/stacks/" + encoded(name) + "/" + encoded(id);
    }

    static String encoded(String part) {
        return URLEncoder.encode(part, StandardCharsets.UTF_8);
    }

    Value get(String path) {
        return retrying("GET", path, null).json();
    }

    Reply retrying(String method, String path, @Nullable Value body) {
        return loggedIn(http::retrying, method, path, body);
    }

    Reply once(String method, String path, @Nullable Value body) {
        return loggedIn(http::once, method, path, body);
    }

    private Reply loggedIn(Function<Http.Exchange, Reply> send, String method, String path, @Nullable Value body) {
        Reply reply = send.apply(exchange(method, path, body));
        if (reply.status() != 401) {
            return reply;
        }
        login = keystone.login();
        return send.apply(exchange(method, path, body));
    }

    private Http.Exchange exchange(String method, String path, @Nullable Value body) {
        return new Http.Exchange(
                SERVICE, method, URI.create(login.heat() + path), Map.of("X-Auth-Token", login.token()), body);
    }

    @Nullable
    LiveStack find(String name) {
        Reply reply = retrying("GET", "/stacks/" + encoded(name) + "?resolve_outputs=false", null);
        Matcher link = STACK_LINK.matcher(reply.header("Location"));
        LiveStack stack = reply.isRedirect() && link.find() ? show(name, link.group(2)) : stackIn(reply);
        return stack == null || stack.status().equals("DELETE_COMPLETE") ? null : stack;
    }

    @Nullable
    LiveStack show(String name, String id) {
        return stackIn(retrying("GET", path(name, id) + "?resolve_outputs=false", null));
    }

    private static @Nullable LiveStack stackIn(Reply reply) {
        if (reply.isNotFound()) {
            return null;
        }
        Value stack = Json.at(reply.json(), "stack");
        String status = Json.text(stack, "stack_status");
        if (status.isEmpty()) {
            throw reply.unexpected("JSON that describes no stack");
        }
        // Heat says so before it deletes the stack's project and trust, which can still fail.
        if (status.equals("DELETE_COMPLETE") && Json.dict(stack).get("deletion_time") instanceof None) {
            status = "DELETE_IN_PROGRESS";
        }
        Map<String, String> tags = new LinkedHashMap<>();
        for (Value tag : Json.list(stack, "tags")) {
            String[] parts = tag.str().split("=", 2);
            tags.put(parts[0], parts.length > 1 ? parts[1] : "");
        }
        return new LiveStack(
                Json.text(stack, "stack_name"),
                Json.text(stack, "id"),
                status,
                Json.text(stack, "stack_status_reason"),
                Json.text(stack, "updated_time"),
                tags,
                !status.equals("DELETE_FAILED"),
                Json.at(stack, "disable_rollback").equals(Bool.FALSE),
                Json.text(stack, "timeout_mins").matches("\\d{1,9}")
                        ? Integer.parseInt(Json.text(stack, "timeout_mins"))
                        : 0);
    }

    /** Whether another service of the catalog says that it has nothing at a path. False too where it cannot be asked. */
    boolean isMissing(String serviceType, String path) {
        String base = login.others().get(serviceType);
        try {
            return base != null
                    && http.retrying(new Http.Exchange(
                                    serviceType,
                                    "GET",
                                    URI.create(Http.address(base, serviceType)
                                                    .toString()
                                                    .replaceFirst("/v2\\.0$", "")
                                            + path),
                                    Map.of("X-Auth-Token", login.token()),
                                    null))
                            .isNotFound();
        } catch (Fault unanswered) {
            return false;
        }
    }

    /**
     * Updates a stack. Each update makes the one before it the point of rollback, so where it is unclear whether a request
     * arrived, another goes only if the stack is as it was.
     */
    void update(LiveStack stack, Dict body) {
        Backoff backoff = new Backoff();
        for (int attempt = 1; ; attempt++) {
            Fault failure;
            Deadline clock = new Deadline(SETTLING);
            try {
                Reply reply = once("PUT", path(stack), body);
                if (!reply.isWorthRetrying()) {
                    reply.requireSuccess();
                    return;
                }
                failure = reply.fault();
                Http.pause(reply, backoff);
            } catch (Http.AnswerLost lost) {
                failure = lost;
            }
            // Heat goes on validating after its API has given up, and marks the stack only then. So it gets twice that
            // time again.
            Deadline settling = new Deadline(SETTLING.plus(clock.elapsed().multipliedBy(2)));
            Backoff polls = new Backoff();
            LiveStack now;
            do {
                polls.pauseAtMost(settling.remaining());
                now = show(stack.name(), stack.id());
            } while (now != null && now.isAsIn(stack) && !settling.hasPassed());
            if (now != null && !now.isAsIn(stack)) {
                return;
            }
            if (now == null || attempt == Backoff.ATTEMPTS) {
                throw failure;
            }
        }
    }

    /** Creates a stack. Where it is unclear whether a request arrived, the stack is looked for before another goes. */
    LiveStack create(String name, Dict body, Map<String, String> tags) {
        Backoff backoff = new Backoff();
        boolean unclear = false;
        for (int attempt = 1; ; attempt++) {
            Fault failure;
            try {
                Reply reply = once("POST", "/stacks", body);
                if (reply.isSuccess()) {
                    String id = Json.text(reply.json(), "stack", "id");
                    return LiveStack.accepted(name, id, tags);
                }
                failure = reply.fault();
                if (!reply.isWorthRetrying() && !(unclear && failure instanceof StackBusy)) {
                    throw failure;
                }
                unclear |= reply.status() != 429;
                Http.pause(reply, backoff);
            } catch (Http.AnswerLost lost) {
                failure = lost;
                unclear = true;
                backoff.pause();
            }
            LiveStack found = unclear ? find(name) : null;
            if (found != null && found.tags().equals(tags)) {
                return found;
            }
            if (found != null) {
                throw new StackBusy("somebody else has created the stack " + name);
            }
            if (attempt == Backoff.ATTEMPTS) {
                throw failure;
            }
        }
    }
}
