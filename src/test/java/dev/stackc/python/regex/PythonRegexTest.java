package dev.stackc.python.regex;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PythonRegexTest {
    /** The last two run away without reading a character. */
    static List<String> runaways() {
        return List.of("(a*)*\\1b", "((((){999}){999}){999}){999}", "(|)".repeat(60) + "\\Z");
    }

    @ParameterizedTest
    @MethodSource("runaways")
    void aRunawayMatchSpendsTheBudgetOfItsRender(String pattern) {
        Budget budget = new Budget();
        budget.spend(Limit.STEPS.maximum() - 1000);
        PythonRegex regex = PythonRegex.compile(pattern, false, false).chargedTo(budget);
        assertThatThrownBy(() -> regex.matchesStart("a".repeat(50)))
                .isInstanceOf(Fault.class)
                .hasMessageContaining("past the limit");
    }

    @Test
    void aFaultSaysWhereInThePattern() {
        assertThatThrownBy(() -> PythonRegex.compile("ab(?<name>c)", false, false))
                .hasMessage(
                        "the regular expression is not valid at character 4: Python has no such group; a named one is (?P<name>...)");
    }
}
