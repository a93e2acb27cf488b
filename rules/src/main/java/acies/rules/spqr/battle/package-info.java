/** The game on the table: its turn, its decisions and its surveys. */
@NullMarked
package acies.rules.spqr.battle;

import org.jspecify.annotations.NullMarked;
