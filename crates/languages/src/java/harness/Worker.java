package turnwise;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * A worker (see the exec crate): {@code Worker CLASSES MAIN INPUT}. Each run loads the program's classes
 * afresh, so that its static fields start anew.
 */
public final class Worker implements Runnable {
    private final Method main;
    private int exitCode;
    private long nanoseconds;

    private Worker(Method main) {
        this.main = main;
    }

    public static void main(String[] args) throws Exception {
        URL[] classes = {new File(args[0]).toURI().toURL()};
        ClassLoader library = ClassLoader.getSystemClassLoader().getParent();
        InputStream requests = System.in;
        while (requests.read() >= 0) {
            System.setOut(unclosable(FileDescriptor.out));
            System.setErr(unclosable(FileDescriptor.err));
            Worker run;
            try (InputStream input = new FileInputStream(args[2]);
                    URLClassLoader loader = new URLClassLoader(classes, library)) {
                System.setIn(new BufferedInputStream(input));
                run = new Worker(loader.loadClass(args[1]).getDeclaredMethod("main", String[].class));
                run.toItsEnd();
            }
            String mark = "\0turnwise " + run.exitCode + " " + run.nanoseconds / 1000 + " 0\0";
            unclosable(FileDescriptor.out).print(mark);
        }
    }

    /** Waits as a virtual machine does: for `main`, and for every thread that is no daemon. */
    private void toItsEnd() throws InterruptedException {
        ThreadGroup group = new ThreadGroup("program");
        new Thread(group, this, "main").start();
        for (boolean hasWaited = true; hasWaited; ) {
            hasWaited = false;
            Thread[] threads = new Thread[group.activeCount() + 1];
            for (int index = group.enumerate(threads) - 1; index >= 0; index--) {
                if (!threads[index].isDaemon()) {
                    threads[index].join();
                    hasWaited = true;
                }
            }
        }
    }

    @Override
    public void run() {
        try {
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (Throwable error) {
            exitCode = 1;
            System.err.print("Exception in thread \"main\" ");
            (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
        }
        nanoseconds = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    /** Many programs close their output when they are done. */
    private static PrintStream unclosable(FileDescriptor descriptor) throws IOException {
        OutputStream stream = new FileOutputStream(descriptor) {
            @Override
            public void close() {}
        };
        return new PrintStream(stream, true, "UTF-8");
    }
}
