package dev.cronglot.runner.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineBufferTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'a\n\nb\r\nc' | a,,b,c
            'abcd\nef'    | abcd,ef
            abcdefghij    | abcd,efgh,ij
            abc😀d        | abc,😀d
            'é世界😀\n'   | é世界,😀
            """)
    void givesTheSameLinesWhereverTheBytesAreCut(String text, String expected) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        for (int cut = 0; cut <= bytes.length; cut++) {
            List<String> found = new ArrayList<>();
            LineBuffer buffer = new LineBuffer(4, found::add);
            buffer.add(Arrays.copyOfRange(bytes, 0, cut));
            buffer.add(Arrays.copyOfRange(bytes, cut, bytes.length));
            buffer.flush();
            assertThat(String.join(",", found).replace('\n', ',')).isEqualTo(expected);
        }
    }
}
