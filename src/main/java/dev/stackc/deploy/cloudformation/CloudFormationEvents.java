package dev.stackc.deploy.cloudformation;

import dev.stackc.deploy.EventFeed;
import dev.stackc.deploy.StatusEvent;
import dev.stackc.deploy.aws.AwsFaults;
import dev.stackc.source.Fault;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.cloudformation.model.DescribeStackEventsResponse;
import software.amazon.awssdk.services.cloudformation.model.StackEvent;

/** Reads the events of a stack from the newest back to the last one seen, and those of each nested stack at work. */
final class CloudFormationEvents implements EventFeed {
    private final CloudFormationCloud cloud;
    private final String stackId;
    private final Set<String> seen = new HashSet<>();
    private final Map<String, Nested> working = new LinkedHashMap<>();

    /** A nested stack, and the time from which its events belong to this operation. */
    private record Nested(List<String> path, Instant since) {}

    private record Timed(Instant time, StatusEvent event) {}

    CloudFormationEvents(CloudFormationCloud cloud, String stackId, boolean onlyFuture) {
        this.cloud = cloud;
        this.stackId = stackId;
        if (onlyFuture) {
            page(stackId, null).stackEvents().forEach(event -> seen.add(event.eventId()));
        }
    }

    @Override
    public List<StatusEvent> next() {
        List<Timed> events = new ArrayList<>();
        read(stackId, new Nested(List.of(), Instant.MIN), events);
        return events.stream()
                .sorted(Comparator.comparing(Timed::time))
                .map(Timed::event)
                .toList();
    }

    private void read(String id, Nested stack, List<Timed> events) {
        Set<String> finished = new HashSet<>();
        for (StackEvent event : unseen(id, stack.since())) {
            List<String> path = new ArrayList<>(stack.path());
            String physicalId = Objects.requireNonNullElse(event.physicalResourceId(), "");
            String status = Objects.requireNonNullElse(event.resourceStatusAsString(), "");
            if (!physicalId.equals(id)) {
                path.add(event.logicalResourceId());
                if (NestedTemplates.STACK.equals(event.resourceType()) && physicalId.startsWith("arn:")) {
                    working.putIfAbsent(
                            physicalId, new Nested(path, event.timestamp().minusSeconds(2)));
                    if (status.endsWith("_IN_PROGRESS")) {
                        finished.remove(physicalId);
                    } else {
                        finished.add(physicalId);
                    }
                }
            } else if (!id.equals(stackId)) {
                continue;
            }
            String reason = Objects.requireNonNullElse(event.resourceStatusReason(), "");
            events.add(new Timed(event.timestamp(), new StatusEvent(path, status, reason)));
        }
        Map.copyOf(working).forEach((nestedId, nested) -> {
            if (nested.path().subList(0, nested.path().size() - 1).equals(stack.path())) {
                read(nestedId, nested, events);
            }
        });
        working.keySet().removeAll(finished);
    }

    /** Oldest first, and no further back than the start of the stack's latest operation. */
    private Deque<StackEvent> unseen(String id, Instant since) {
        boolean firstLook = seen.isEmpty();
        Deque<StackEvent> fresh = new ArrayDeque<>();
        String token = null;
        do {
            DescribeStackEventsResponse page = page(id, token);
            for (StackEvent event : page.stackEvents()) {
                if (event.timestamp().isBefore(since) || !seen.add(event.eventId())) {
                    return fresh;
                }
                fresh.addFirst(event);
                if (firstLook
                        && id.equals(event.physicalResourceId())
                        && String.valueOf(event.resourceStatusAsString())
                                .matches("(CREATE|UPDATE|DELETE)_IN_PROGRESS")) {
                    return fresh;
                }
            }
            token = page.nextToken();
        } while (token != null);
        return fresh;
    }

    private DescribeStackEventsResponse page(String id, @Nullable String token) {
        try {
            return cloud.call(api ->
                    api.describeStackEvents(request -> request.stackName(id).nextToken(token)));
        } catch (Fault fault) {
            if (AwsFaults.says(fault, "does not exist")) {
                return DescribeStackEventsResponse.builder().build();
            }
            throw fault;
        }
    }
}
