package dev.stackc.deploy;

import dev.stackc.source.SourceFile;
import dev.stackc.stack.FileLookup;
import dev.stackc.value.Dict;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * What is to be deployed, in terms that both clouds share.
 *
 * @param neighbours finds the files that the template names
 * @param capabilities those that the project grants beyond what the template shows it needs
 * @param timeout how long the user will wait
 */
public record Submission(
        String name,
        SourceFile template,
        FileLookup neighbours,
        Dict parameters,
        Map<String, String> tags,
        List<SourceFile> environments,
        boolean rollback,
        List<String> capabilities,
        Duration timeout) {}
