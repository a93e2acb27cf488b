package acies.engine.data;

/** One thing wrong with a user's input. The key names the field at fault, or is empty. */
public record Fault(Place place, String key, String message) {
    /** The message with its key, but without its place. */
    public String text() {
        return key.isEmpty() ? message : key + ": " + message;
    }

    @Override
    public String toString() {
        return place.equals(Place.NOWHERE) ? text() : place + ": " + text();
    }
}
