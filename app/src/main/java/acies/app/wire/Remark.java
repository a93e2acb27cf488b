package acies.app.wire;

/**
 * A line of chat.
 *
 * @param side that of the link it came by; empty for a watcher
 * @param sent in ISO 8601
 */
public record Remark(String side, String name, String text, String sent) {

    /** Without a name, the link's own is used. */
    public record Message(String name, String text) {}
}
