package acies.app.lab.wire;

/** A saved house-rule file. Other requests choose it by its name. */
public record ShelvedRules(String name, String title) {}
