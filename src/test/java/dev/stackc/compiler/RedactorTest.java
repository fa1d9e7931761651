package dev.stackc.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RedactorTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bad value marmoset-1          | bad value ***
            user data bWFybW9zZXQtMQ==    | user data ***
            marmoset-1234567 overlaps     | *** overlaps
            ?key=a+b%2Fc+d+e              | ?key=***
            pin 42. Not 142, 4.42 or x-42 | pin ***. Not 142, 4.42 or x-42
            """)
    void masksASecretInEachFormThatACloudQuotes(String text, String shown) {
        Redactor redactor = new Redactor();
        List.of("marmoset-1", "set-1234567", "a b/c d e", "42").forEach(redactor::addSecret);
        assertThat(redactor.apply(text)).isEqualTo(shown);
    }
}
