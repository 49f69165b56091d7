package dev.cronglot.runner.process;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.util.List;

/** A list of strings as C takes arguments or an environment: pointers to them, and then a null. Its memory is reused. */
final class CStrings {
    private Memory memory = new Memory(16 << 10);

    /** The strings must end in a zero byte. The result is valid until the next call. */
    Pointer of(List<byte[]> strings) {
        int tableSize = (strings.size() + 1) * Native.POINTER_SIZE;
        int size = tableSize;
        for (byte[] string : strings) {
            size += string.length;
        }
        if (size > memory.size()) {
            memory.close();
            memory = new Memory(size);
        }
        ByteBuffer buffer = memory.getByteBuffer(0, size);
        long address = Pointer.nativeValue(memory) + tableSize;
        for (byte[] string : strings) {
            putPointer(buffer, address);
            address += string.length;
        }
        putPointer(buffer, 0);
        strings.forEach(buffer::put);
        return memory;
    }

    private static void putPointer(ByteBuffer buffer, long address) {
        if (Native.POINTER_SIZE == Long.BYTES) {
            buffer.putLong(address);
        } else {
            buffer.putInt((int) address);
        }
    }
}
