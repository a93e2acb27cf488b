package acies.record.file;

import acies.engine.data.BadInput;
import acies.engine.data.Place;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import org.mozilla.universalchardet.ReaderFactory;

/** A user's file as text, in whatever encoding it was saved. */
public final class TextFile {
    /** The largest file of rules, troops or ground: some twenty times a scenario with the most pieces allowed. */
    public static final int LARGEST = 4 << 20;

    private TextFile() {}

    public static String read(Path file) {
        return decode(bytes(file, LARGEST));
    }

    public static byte[] bytes(Path file, int largest) {
        Place place = new Place(file.toString(), 0);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(largest + 1);
            checkSize(place, bytes.length, largest);
            return bytes;
        } catch (NoSuchFileException missing) {
            throw new BadInput(place, "there is no such file");
        } catch (AccessDeniedException denied) {
            throw new BadInput(place, "you may not read this file");
        } catch (IOException failure) {
            throw new BadInput(place, "cannot be read: " + failure.getMessage());
        }
    }

    static void checkSize(Place place, int bytes, int largest) {
        if (bytes > largest) {
            throw new BadInput(place, "the file is larger than the limit of " + (largest >> 20) + " MB");
        }
    }

    public static String decode(byte[] bytes) {
        try (BufferedReader reader = ReaderFactory.createBufferedReader(bytes, StandardCharsets.UTF_8)) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            // A name saved with its accents apart must match the same name typed elsewhere.
            return Normalizer.normalize(text.toString(), Normalizer.Form.NFC);
        } catch (IOException failure) {
            throw new BadInput("the file is not text: " + failure.getMessage());
        }
    }
}
