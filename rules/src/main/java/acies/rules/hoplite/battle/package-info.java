/** A battle on the table: its state, its turn, and a class for each phase. */
@NullMarked
package acies.rules.hoplite.battle;

import org.jspecify.annotations.NullMarked;
