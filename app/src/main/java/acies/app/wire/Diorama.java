package acies.app.wire;

import java.util.List;

/** A scenario's table as it is first laid out, for its picture. */
public record Diorama(Table table, List<Piece> pieces) {}
