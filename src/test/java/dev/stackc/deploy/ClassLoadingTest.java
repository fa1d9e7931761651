package dev.stackc.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.cli.Main;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The HTTP client and the AWS SDK would each double the time of a run that needs neither. */
class ClassLoadingTest extends HeatStub {
    private String loadedBy(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                System.getProperty("java.home") + File.separator + "bin" + File.separator + "java",
                "-XX:TieredStopAtLevel=1",
                "-verbose:class",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("OS_"));
        builder.environment().putAll(environment);
        Process process = builder.start();
        String log = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isZero();
        return log;
    }

    @Test
    void aRunThatTouchesNoCloudLoadsNoClient() throws Exception {
        for (String log : List.of(loadedBy("--help"), loadedBy("build", "-C", root.toString()))) {
            assertThat(log).contains("dev.stackc.cli.Cli").doesNotContain("software.amazon.", "java.net.http.");
        }
    }

    @Test
    void heatNeedsNoAwsClass() throws Exception {
        assertThat(loadedBy("plan", "web", "-C", root.toString()))
                .contains("java.net.http.")
                .doesNotContain("software.amazon.");
    }
}
