package acies.app.server;

import acies.engine.data.BadInput;
import acies.record.save.Json;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.IntStream;

/** Reads what a request brings. */
public final class Requests {
    static final String HOST = "host";
    private static final int HOSTS_MEGABYTES = 8;
    private static final int GUESTS_MEGABYTES = 1;

    private static final int MOST_VALUES = 1_500_000;

    private Requests() {}

    /** Whether it comes from this machine or with the host's key, and not from a guest. */
    public static boolean isHost(Context http) {
        return Boolean.TRUE.equals(http.attribute(HOST));
    }

    public static <T extends Record> T body(Context http, Class<T> type) {
        return Json.read(json(http, isHost(http) ? HOSTS_MEGABYTES : GUESTS_MEGABYTES), type);
    }

    /** A form on another site cannot send JSON, and a script there must first ask leave, which is never given. */
    static byte[] json(Context http, int megabytes) {
        String media = Objects.requireNonNullElse(http.contentType(), "")
                .split(";", 2)[0]
                .strip();
        if (!media.equalsIgnoreCase("application/json")) {
            throw new HttpResponseException(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE.getCode(), "Send the request as application/json.");
        }
        int largest = megabytes << 20;
        byte[] body;
        try {
            body = http.bodyInputStream().readNBytes(largest + 1);
        } catch (IOException broken) {
            throw new BadInput("The request was cut short.");
        }
        if (body.length > largest) {
            throw new HttpResponseException(
                    HttpStatus.CONTENT_TOO_LARGE.getCode(), "This request may be at most " + megabytes + " MB.");
        }
        // An empty object takes twenty times its bytes in memory, so size alone is no bound.
        if (IntStream.range(0, body.length)
                        .filter(i -> body[i] == ',' || body[i] == '{' || body[i] == '[')
                        .count()
                > MOST_VALUES) {
            throw new HttpResponseException(
                    HttpStatus.CONTENT_TOO_LARGE.getCode(), "This request holds too many values.");
        }
        return body;
    }
}
