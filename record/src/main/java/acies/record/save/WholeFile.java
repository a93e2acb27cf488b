package acies.record.save;

import acies.engine.data.BadInput;
import acies.engine.data.Place;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file so that a crash or a full disk leaves either the old one or the new. */
public final class WholeFile {
    private WholeFile() {}

    public static void write(Path file, byte[] bytes) {
        try {
            // Following a link keeps it a link, and a device must never be replaced by a file.
            Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            if (Files.exists(real) && !Files.isRegularFile(real)) {
                throw new IOException("it is not an ordinary file");
            }
            Path draft = real.resolveSibling(".acies-" + UUID.randomUUID() + ".tmp");
            try {
                Files.write(
                        draft, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
                Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw new BadInput(new Place(file.toString(), 0), "cannot be written: " + reason(failure));
        }
    }

    /** Why a file or folder could not be made, in words. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "you may not write there";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file of that name is in the way";
        }
        return String.valueOf(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
    }
}
