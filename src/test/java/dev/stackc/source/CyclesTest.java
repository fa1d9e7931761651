package dev.stackc.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CyclesTest {
    @Test
    void findsACycleThatIsLongerThanTheCallStack() {
        int length = 100_000;
        List<String> found = new ArrayList<>();

        Cycles.<Integer, Integer>find(
                List.of(0),
                node -> Map.of((node + 1) % length, node),
                (cycle, source) -> found.add(source + ": " + Cycles.describe(cycle, String::valueOf)));

        assertThat(found)
                .containsExactly("99999: 0 -> 1 -> 2 -> 3 -> 4 -> 5 -> 6 -> 7 -> 8 -> 9 -> 10 -> 11 -> ... -> 0");
    }
}
