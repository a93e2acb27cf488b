package acies.app.server;

import acies.record.save.Json;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Objects;

/** Reads what a request brings. */
public final class Requests {
    private static final int LARGEST_BODY = 1 << 20;

    private Requests() {}

    /** A form on another site cannot send JSON, and a script there must first ask leave, which is never given. */
    public static <T extends Record> T body(Context http, Class<T> type) throws IOException {
        String media = Objects.requireNonNullElse(http.contentType(), "")
                .split(";", 2)[0]
                .strip();
        if (!media.equalsIgnoreCase("application/json")) {
            throw new HttpResponseException(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE.getCode(), "Send the request as application/json.");
        }
        byte[] body = http.bodyInputStream().readNBytes(LARGEST_BODY + 1);
        if (body.length > LARGEST_BODY) {
            throw new HttpResponseException(HttpStatus.CONTENT_TOO_LARGE.getCode(), "A request may be at most 1 MB.");
        }
        return Json.read(body, type);
    }
}
