package acies.table.ground;

/** A piece of terrain. Its name may be empty. */
public record Feature(TerrainKind kind, String name, Outline outline) {
    public Feature turned() {
        return new Feature(kind, name, outline.turned());
    }
}
