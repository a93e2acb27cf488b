package acies.app.wire;

import java.util.List;

/** The moments of a game that a replay can show. */
public record Timeline(List<Moment> moments) {

    /** The game when its journal had so many entries. */
    public record Moment(int entries, int turn) {}

    /** Starts a new game from a moment, with these players. */
    public record Branch(int entries, String a, String b) {}
}
