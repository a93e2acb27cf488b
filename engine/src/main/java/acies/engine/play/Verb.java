package acies.engine.play;

/**
 * A kind of order. Its id is written in saves.
 *
 * @param label words for a button, in which {@code {piece}}, {@code {target}} and {@code {amount}} are filled in
 */
public record Verb(String id, String label, Aim aim) {
    public static final Verb DONE = new Verb("done", "Done", Aim.PASS);
}
