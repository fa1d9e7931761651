package dev.stackc.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** Runs against the servers of {@code src/tools/lab}, with the clouds' own clients as witnesses. */
@Tag("lab")
abstract class Lab {
    /** Unique, so that runs can share one lab. */
    final String name = "lab-" + UUID.randomUUID().toString().substring(0, 8);

    final Map<String, String> environment = new HashMap<>(System.getenv());

    @TempDir
    Path root;

    @BeforeEach
    void requireTheLab() {
        for (String variable : List.of("OS_AUTH_URL", "LAB_HEAT_URL", "AWS_ENDPOINT_URL")) {
            assertThat(environment.getOrDefault(variable, ""))
                    .as(variable + " must point at the lab: run src/tools/lab/cloud up DIR, then . DIR/env")
                    .startsWith("http://127.0.0.1:");
        }
        assertThat(environment).as("the lab's variables, from DIR/env").containsKeys("LAB_NO_SERVICES", "LAB_PYTHON");
        assertThat(environment).doesNotContainKeys("OS_CLOUD", "AWS_PROFILE");
    }

    Folder folder() {
        return new Folder(root);
    }

    Run run(String line) {
        return Run.with(root, environment, (line + " --timeout 5m").split(" ", -1));
    }

    String succeeds(String line) {
        return CloudStub.succeeds(run(line)).out();
    }

    /** What a program prints, on either stream. */
    static String witness(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return printed.strip();
    }
}
