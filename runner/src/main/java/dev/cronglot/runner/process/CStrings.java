package dev.cronglot.runner.process;

import static java.lang.foreign.ValueLayout.ADDRESS;

import dev.cronglot.runner.system.Libc;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.List;

/** A list of strings as C takes arguments or an environment: pointers to them, and then a null. Its memory is reused. */
final class CStrings {
    static final int POINTER_SIZE = (int) ADDRESS.byteSize();

    private MemorySegment memory = Libc.allocate(16 << 10);

    /** The strings must end in a zero byte. The result is valid until the next call. */
    MemorySegment of(List<byte[]> strings) {
        int tableSize = (strings.size() + 1) * POINTER_SIZE;
        int size = tableSize;
        for (byte[] string : strings) {
            size += string.length;
        }
        if (size > memory.byteSize()) {
            memory = Libc.allocate(2L * size);
        }
        ByteBuffer buffer = Libc.view(memory, size);
        long address = memory.address() + tableSize;
        for (byte[] string : strings) {
            putPointer(buffer, address);
            address += string.length;
        }
        putPointer(buffer, 0);
        strings.forEach(buffer::put);
        return memory;
    }

    private static void putPointer(ByteBuffer buffer, long address) {
        if (POINTER_SIZE == Long.BYTES) {
            buffer.putLong(address);
        } else {
            buffer.putInt((int) address);
        }
    }
}
