package dev.cronglot.runner.system;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;

/** {@code sun.misc.Signal} is the JDK's only way to a signal, and the compiler warns of it unless it is reached by reflection. */
public final class Signals {
    private Signals() {}

    /** Whether SIGUSR2 is free. HotSpot suspends its threads with it, unless the launcher has given it another. */
    public static boolean isUsr2Free() {
        return System.getenv("_JAVA_SR_SIGNUM") != null;
    }

    /** Runs the action on a thread of its own at each signal of this name, such as {@code HUP}. */
    public static void handle(String name, Runnable action) throws IOException {
        try {
            Class<?> signalType = Class.forName("sun.misc.Signal");
            Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
            Object signal = signalType.getConstructor(String.class).newInstance(name);
            Object handler = Proxy.newProxyInstance(null, new Class<?>[] {handlerType}, (self, method, arguments) -> {
                action.run();
                return null;
            });
            // The JVM leaves alone a signal that is ignored, as under nohup. Going by way of the default action could
            // end the process, so a function that does no harm stands in as the handler for a moment.
            Libc.signal((int) signalType.getMethod("getNumber").invoke(signal), Downcalls.find("getpid"));
            signalType.getMethod("handle", signalType, handlerType).invoke(null, signal, handler);
        } catch (InvocationTargetException e) {
            throw new IOException("this Java runtime keeps SIG" + name + " for itself", e);
        } catch (ReflectiveOperationException e) {
            throw new IOException("the runner needs a Java runtime with the module jdk.unsupported", e);
        }
    }
}
