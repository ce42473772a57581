package turnwise;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Gives a file in the program's folder in place of one outside it. See files.rs. */
public final class StandIn {
    private static final Path FOLDER = whole(new File("."));

    public static String of(String name) {
        return of(new File(name)).getPath();
    }

    public static Path of(Path path) {
        return of(path.toFile()).toPath();
    }

    public static File of(File file) {
        Path path = whole(file);
        if (path.startsWith(FOLDER) || path.startsWith("/dev") || path.getParent() == null) return file;
        // In a folder that does not exist, it fails as it would anywhere.
        if (!path.getParent().toFile().exists() && !within(path.getParent()).exists()) return file;
        try {
            if (file.isDirectory()) within(path).mkdir();
            else if (file.exists()) within(path).createNewFile();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return within(path);
    }

    /** A stream, or an object of the program's own. */
    public static <T> T of(T other) {
        return other;
    }

    private static Path whole(File file) {
        return file.toPath().toAbsolutePath().normalize();
    }

    private static File within(Path path) {
        return new File("stand-in-" + path.hashCode());
    }
}
