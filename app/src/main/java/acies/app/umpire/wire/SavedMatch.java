package acies.app.umpire.wire;

/** @param token of the umpire's seat */
public record SavedMatch(String token, String title, String ruleset, String standing, String updated) {}
