package dev.stackc.cli;

import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.Terminal;
import dev.stackc.compiler.Parallel;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The process's entry point. */
public final class Main implements Runnable {
    private final List<String> arguments;
    private final Terminal terminal;

    private Main(List<String> arguments, Terminal terminal) {
        this.arguments = arguments;
        this.terminal = terminal;
    }

    // No lambda: the class-data archive could not hold this one, and making it at run time takes 10 ms.
    @Override
    public void run() {
        System.exit(Cli.run(arguments, terminal));
    }

    public static void main(String[] arguments) throws InterruptedException {
        configureLibraries();
        Terminal terminal = new Terminal(
                stream(FileDescriptor.out),
                stream(FileDescriptor.err),
                System.in,
                Path.of("").toAbsolutePath(),
                System.getenv(),
                System.getProperty("stackc.tty", ""));
        Thread thread = Parallel.thread(new Main(List.of(arguments), terminal));
        thread.start();
        thread.join();
        System.exit(Report.CANNOT_RUN);
    }

    public static void configureLibraries() {
        // Some format with the default locale, and the output must not depend on it.
        Locale.setDefault(Locale.ROOT);
        // Otherwise picocli opens every jar in search of Groovy, and loads java.time and java.sql: 50 ms in all.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.*");
        // SLF4J would open every jar too, in search of the logger that says nothing.
        System.setProperty("slf4j.provider", "org.slf4j.nop.NOPServiceProvider");
        System.setProperty("slf4j.internal.verbosity", "WARN");
    }

    private static PrintStream stream(FileDescriptor descriptor) {
        return new PrintStream(new FileOutputStream(descriptor), false, StandardCharsets.UTF_8);
    }
}
