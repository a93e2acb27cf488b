package acies.app.umpire.wire;

/** What has been typed in a field. */
public record Filled(String key, String value) {}
