package acies.app.workshop.wire;

public record Doc(String doc) {}
