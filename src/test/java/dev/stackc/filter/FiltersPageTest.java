package dev.stackc.filter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.filter.library.Library;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class FiltersPageTest {
    @Test
    void eachFilterHasOneEntryWithItsDeclaredSignature() throws IOException {
        assertThat(entries())
                .containsExactlyInAnyOrderElementsOf(Library.FILTERS.names().stream()
                        .map(name -> Library.FILTERS.find(name).signature().toString())
                        .toList());
    }

    /** The code spans of each column that is headed "Filter" or "Filters", without their defaults. */
    private static List<String> entries() throws IOException {
        List<String> entries = new ArrayList<>();
        int column = -1;
        for (String line : Files.readAllLines(Path.of("docs/filters.md"))) {
            List<String> cells = List.of(line.split("\\|", -1));
            if (column < 0 || !line.startsWith("|")) {
                column = Math.max(cells.indexOf(" Filter "), cells.indexOf(" Filters "));
            } else {
                Pattern.compile("`([^`]+)`")
                        .matcher(cells.get(column))
                        .results()
                        .forEach(span -> entries.add(span.group(1).replaceAll("=[^,)]+", "")));
            }
        }
        return entries;
    }
}
