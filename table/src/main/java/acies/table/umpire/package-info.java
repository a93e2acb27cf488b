/** A battle of real figures: play's own rules and sequence, with questions to the players in place of geometry. */
@NullMarked
package acies.table.umpire;

import org.jspecify.annotations.NullMarked;
