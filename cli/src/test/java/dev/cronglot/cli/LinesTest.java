package dev.cronglot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'a\n\nb\r\nc' | a,,b,c
            'abcd\nef'    | abcd,ef
            abcdefghij    | abcd+,efgh+,ij
            abc😀d        | abc😀+,d
            """)
    void cutsOnlyWhatIsOverTheLimit(String text, String expected) throws IOException {
        Lines lines = new Lines(new StringReader(text), 4);
        List<String> found = new ArrayList<>();
        for (String line = lines.next(); line != null; line = lines.next()) {
            found.add(line + (lines.wasCut() ? "+" : ""));
        }
        assertThat(String.join(",", found)).isEqualTo(expected);
    }
}
