package acies.app.wire;

import java.util.List;

/** What real dice showed, for the view of this number. */
public record Faces(int number, List<Integer> faces) {}
