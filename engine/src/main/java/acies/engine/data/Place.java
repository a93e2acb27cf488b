package acies.engine.data;

/** Where something was written. A line of 0 means that it has none, as with a command's arguments. */
public record Place(String source, int line) {
    public static final Place NOWHERE = new Place("", 0);

    @Override
    public String toString() {
        return line > 0 ? source + ", line " + line : source;
    }
}
