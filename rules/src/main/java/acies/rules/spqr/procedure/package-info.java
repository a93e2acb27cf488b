/** The rolls of the game, each a pure function of its situation. */
@NullMarked
package acies.rules.spqr.procedure;

import org.jspecify.annotations.NullMarked;
