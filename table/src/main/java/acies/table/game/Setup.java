package acies.table.game;

import acies.engine.dice.Dice;

/** A scenario with its pieces made. Every battle that it opens has the same pieces, so states and orders pass between them. */
public interface Setup {
    /** A battle that has not yet been started or restored. */
    TableBattle<?> open(Dice dice);
}
