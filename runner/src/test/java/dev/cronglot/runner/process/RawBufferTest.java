package dev.cronglot.runner.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RawBufferTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a line waits for its end      | 'a,b\nc,d\n'   | 'ab\n,cd\n'
            whole lines stay together     | 'a\nb\nc'      | 'a\nb\n,c'
            a long line gains no break    | 'abc,de,f\n'   | 'abcde,f\n'
            nothing is decoded or dropped | '\u00ff\r,\n' | '\u00ff\r\n'
            """)
    void handsOnWholeLinesAsTheyAre(String behaviour, String reads, String expected) {
        List<String> found = new ArrayList<>();
        RawBuffer buffer = new RawBuffer(4, bytes -> found.add(new String(bytes, ISO_8859_1)));
        for (String read : reads.split(",", -1)) {
            buffer.add(read.getBytes(ISO_8859_1));
        }
        buffer.flush();
        assertThat(String.join(",", found)).isEqualTo(expected);
    }
}
