package acies.app.wire;

import java.util.List;

/**
 * The address of a page of this server, to pass on.
 *
 * @param shared whether another machine can open it
 * @param code its QR code, a row at a time, in which "1" is a dark square
 */
public record Link(String url, boolean shared, List<String> code) {

    /** Names the page by its fragment, such as "#/games/1f". */
    public record Fragment(String hash) {}
}
