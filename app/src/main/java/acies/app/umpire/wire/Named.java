package acies.app.umpire.wire;

public record Named(String id, String label) {}
