package acies.table.move;

import acies.table.ground.Outline;

/** A shape drawn on the table to show what a selection can reach. */
public record Overlay(Kind kind, Outline outline) {
    public enum Kind {
        REACH,
        ARC,
        RANGE,
        COMMAND
    }
}
