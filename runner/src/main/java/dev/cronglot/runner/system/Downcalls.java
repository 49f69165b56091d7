package dev.cronglot.runner.system;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout.PathElement;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Calls C functions whose parameters and results are integers or pointers.
 *
 * <p>Each signature takes milliseconds to link, and the runner's functions have about twenty. So all are called as if they
 * took six machine words and returned one. That is sound on Linux and macOS, which pass an {@code int}, a {@code size_t} and
 * a pointer each in a word of its own, and where a function never sees the arguments that it does not declare.
 */
final class Downcalls {
    private static final Linker LINKER = Linker.nativeLinker();
    private static final Linker.Option CAPTURE_ERRNO = Linker.Option.captureCallState("errno");
    private static final FunctionDescriptor WORDS =
            FunctionDescriptor.of(ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS);

    static final MethodHandle FIXED = link(CAPTURE_ERRNO);
    static final MethodHandle VARIADIC_AFTER_ONE = link(CAPTURE_ERRNO, Linker.Option.firstVariadicArg(1));
    static final MethodHandle VARIADIC_AFTER_TWO = link(CAPTURE_ERRNO, Linker.Option.firstVariadicArg(2));

    private static final long ERRNO_OFFSET =
            Linker.Option.captureStateLayout().byteOffset(PathElement.groupElement("errno"));
    private static final ThreadLocal<MemorySegment> CALL_STATE =
            ThreadLocal.withInitial(() -> Arena.ofAuto().allocate(Linker.Option.captureStateLayout()));

    private static final MemorySegment DLSYM = LINKER.defaultLookup().findOrThrow("dlsym");
    private static final int RTLD_DEFAULT = NativeAccess.LINUX ? 0 : -2;
    private static final Map<String, MemorySegment> FUNCTIONS = new ConcurrentHashMap<>();

    private Downcalls() {}

    @SuppressWarnings("restricted")
    private static MethodHandle link(Linker.Option... options) {
        return LINKER.downcallHandle(WORDS, options);
    }

    /** A function's address, which is zero if this system lacks it. */
    static MemorySegment find(String name) {
        // The linker's own lookup would pass over LD_PRELOAD, which the rest of the process obeys.
        return FUNCTIONS.computeIfAbsent(name, _ -> invoke(FIXED, DLSYM, RTLD_DEFAULT, Libc.cString(name)));
    }

    /** The result's address is the word that was returned. Of an {@code int}, only the low 32 bits have a meaning. */
    static MemorySegment call(MethodHandle shape, String name, Object... arguments) {
        MemorySegment function = find(name);
        if (function.address() == 0) {
            throw new UnsatisfiedLinkError("the C library has no " + name);
        }
        return invoke(shape, function, arguments);
    }

    /** What this thread's last call left in {@code errno}. */
    static int errno() {
        return CALL_STATE.get().get(JAVA_INT, ERRNO_OFFSET);
    }

    private static MemorySegment invoke(MethodHandle shape, MemorySegment function, Object... arguments) {
        MemorySegment[] words = new MemorySegment[WORDS.argumentLayouts().size()];
        Arrays.fill(words, NULL);
        try (Arena copies = Arena.ofConfined()) {
            for (int index = 0; index < arguments.length; index++) {
                words[index] = word(arguments[index], copies);
            }
            MemorySegment result = (MemorySegment) shape.invokeExact(
                    function, CALL_STATE.get(), words[0], words[1], words[2], words[3], words[4], words[5]);
            for (int index = 0; index < arguments.length; index++) {
                if (arguments[index] instanceof int[] numbers) {
                    MemorySegment.copy(words[index], JAVA_INT, 0, numbers, 0, numbers.length);
                }
            }
            return result;
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable impossible) {
            throw new AssertionError(impossible);
        }
    }

    private static MemorySegment word(Object argument, Arena copies) {
        return switch (argument) {
            case MemorySegment pointer -> pointer;
            case Integer number -> MemorySegment.ofAddress(number);
            case byte[] bytes -> copies.allocateFrom(JAVA_BYTE, bytes);
            case int[] numbers -> copies.allocateFrom(JAVA_INT, numbers);
            default -> throw new IllegalArgumentException("cannot pass a " + argument.getClass() + " to C");
        };
    }
}
