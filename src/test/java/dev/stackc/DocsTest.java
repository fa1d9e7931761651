package dev.stackc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.filter.library.Library;
import dev.stackc.source.Limit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the reference pages complete. */
class DocsTest {
    private static String page(String name) throws IOException {
        return Files.readString(Path.of("docs", name));
    }

    @Test
    void theFiltersPagesNameEveryBuiltIn() throws IOException {
        String text = page("filters.md") + page("templates.md");
        for (Library library : Library.values()) {
            assertThat(library.names())
                    .allMatch(name -> text.contains("`" + name + "`") || text.contains("`" + name + "("));
        }
    }

    @Test
    void theLimitsPageGivesEachDefault() throws IOException {
        for (Limit limit : Limit.values()) {
            assertThat(page("limits.md"))
                    .containsPattern("`STACKC_MAX_" + limit + "` .* "
                            + String.format(Locale.ROOT, "%,d", limit.maximum()) + " ");
        }
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            Stream<Path> pages = Stream.concat(Stream.of(Path.of("README.md")), docs);
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".md")).toList()) {
                Pattern.compile("]\\(([\\w./-]+\\.\\w+)(#[\\w-]+)?\\)")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                                .as(page.toString())
                                .exists());
            }
        }
    }
}
