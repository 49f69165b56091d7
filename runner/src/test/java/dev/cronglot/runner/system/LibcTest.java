package dev.cronglot.runner.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs({OS.LINUX, OS.MAC})
class LibcTest {
    private static final int ENOENT = 2;
    private static final int EBADF = 9;
    private static final int F_DUPFD = 0;

    @BeforeAll
    static void load() throws IOException {
        NativeAccess.load();
    }

    @Test
    void passesNumbersArraysAndMemoryAlsoToAVariadicFunction() throws IOException {
        int[] ends = new int[2];
        Libc.checked(Libc.pipe(ends));
        int copy = Libc.fcntl(ends[0], F_DUPFD, 200);
        assertThat(copy).isGreaterThanOrEqualTo(200);

        MemorySegment buffer = Libc.allocate(16);
        assertThat(Libc.write(ends[1], Libc.cString("é"))).isEqualTo(3);
        assertThat(Libc.read(copy, buffer, 16)).isEqualTo(3);
        assertThat(buffer.getString(0)).isEqualTo("é");
        for (int descriptor : new int[] {ends[0], ends[1], copy}) {
            assertThat(Libc.close(descriptor)).isZero();
        }
    }

    @Test
    void keepsEachThreadsErrorApart() throws InterruptedException {
        assertThat(Libc.close(-1)).isEqualTo(-1);
        int[] other = new int[1];
        Thread.ofPlatform()
                .start(() -> other[0] = Libc.open("", 0) == -1 ? Libc.errno() : 0)
                .join();
        assertThat(other).containsExactly(ENOENT);
        assertThat(Libc.errno()).isEqualTo(EBADF);
    }

    @Test
    void wordsAFailureAsTheSystemDoes() {
        assertThatIOException().isThrownBy(() -> Libc.checked(Libc.close(-1))).withMessage(Libc.strerror(EBADF));
        assertThat(Libc.strerror(EBADF)).isNotBlank().doesNotContain("\0");
    }

    @Test
    void tellsWhatIsMissing() {
        assertThat(Libc.has("posix_spawn")).isTrue();
        assertThat(Libc.has("no_such_function")).isFalse();
        assertThat(Libc.getenv("NO_SUCH_VARIABLE")).isEmpty();
    }
}
