package dev.stackc.deploy.rollout;

import dev.stackc.check.deploy.DeployDeclined;
import dev.stackc.deploy.session.Plan;
import dev.stackc.deploy.session.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The one question before stacks are changed.
 *
 * @param agrees puts a question to the user
 * @param coversLoss false where the answer is given unseen, and may not stand for a loss of data
 */
public record Consent(Predicate<String> agrees, boolean coversLoss) {
    /** Throws unless the user agrees to the plans of these sessions, which have been shown. */
    void obtain(List<Session> sessions) {
        List<Session> changing = sessions.stream()
                .filter(session -> session.plan().action() != Plan.Action.NONE)
                .toList();
        if (changing.isEmpty()) {
            return;
        }
        boolean deletes = changing.get(0).plan().action() == Plan.Action.DELETE;
        List<String> losses = changing.stream()
                .filter(session -> !deletes && !session.plan().losses().isEmpty())
                .map(session ->
                        session.name() + " (" + String.join(", ", session.plan().losses()) + ")")
                .toList();
        if (!losses.isEmpty() && !coversLoss) {
            throw DeployDeclined.RULE
                    .fault("data is at risk in " + String.join(", ", losses)
                            + ", which --yes does not cover, so the plan was not carried out")
                    .note("if that is meant, add --allow-data-loss");
        }
        if (!agrees.test(question(changing))) {
            throw DeployDeclined.RULE.fault(
                    "the answer was not yes, so nothing was " + (deletes ? "deleted" : "changed"));
        }
    }

    private static String question(List<Session> changing) {
        Map<String, List<String>> byVerb = new LinkedHashMap<>();
        for (Session session : changing) {
            String verb = switch (session.plan().action()) {
                case RECREATE -> "delete and create again";
                case PENDING -> "deploy";
                default -> session.plan().action().label();
            };
            String place = changing.size() == 1 ? session.place() : null;
            byVerb.computeIfAbsent(verb, first -> new ArrayList<>()).add(place != null ? place : session.name());
        }
        String text = byVerb.entrySet().stream()
                .map(part -> part.getKey() + " " + String.join(", ", part.getValue()))
                .collect(Collectors.joining("; "));
        return Character.toUpperCase(text.charAt(0)) + text.substring(1) + "?";
    }
}
