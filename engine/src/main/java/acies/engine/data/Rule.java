package acies.engine.data;

/** What a line of an explanation cites: a place in the rule data, its words and its origin. */
public record Rule(String path, String text, Origin origin) {}
