package acies.app.cli;

import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.data.Words;
import acies.record.save.WholeFile;
import acies.record.validate.FileKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks of a command's arguments, made before any work is done. */
final class Arguments {
    private static final Pattern PATH_MARKS = Pattern.compile("[./\\\\]");

    private Arguments() {}

    /** The file that an argument names, or null if it is meant as an id. */
    static @Nullable Path file(String argument, Collection<String> ids) {
        Path file = Path.of(argument);
        boolean stray = !ids.contains(Words.id(argument)) && Files.isRegularFile(file);
        return stray || PATH_MARKS.matcher(argument).find() ? file : null;
    }

    /** Refuses a file that is plainly of another kind, which would otherwise be blamed for each of its keys. */
    static Node expect(Node file, FileKind... kinds) {
        FileKind found = FileKind.of(file);
        // A file with no telling key is taken for house rules, and may be anything with its keys misspelt.
        if (found != FileKind.HOUSE_RULES && !List.of(kinds).contains(found)) {
            throw file.fault("this is " + found.text() + ", and " + kinds[0].text() + " is wanted here");
        }
        return file;
    }

    static int within(String option, long value, int min, int max) {
        if (value < min || value > max) {
            throw new BadInput(option + ": must be from " + min + " to " + max + ", not " + value);
        }
        return (int) value;
    }

    /** Refuses an output file that could not be written, or that is one of the command's own inputs. */
    static void writable(Path file, @Nullable Path... inputs) {
        try {
            if (!Files.exists(file)) {
                Files.delete(Files.createFile(file));
            } else if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            } else if (!Files.isWritable(file)) {
                throw new IOException("it is read-only");
            }
            for (Path input : inputs) {
                if (input != null && Files.exists(file) && Files.isSameFile(file, input)) {
                    throw new IOException("this command reads it, so choose another name");
                }
            }
        } catch (IOException failure) {
            throw unwritable(file, failure);
        }
    }

    static BadInput unwritable(Path file, IOException failure) {
        return new BadInput(new Place(file.toString(), 0), "cannot be written: " + WholeFile.reason(failure));
    }
}
