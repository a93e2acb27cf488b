/** The rolls of the light-troop game. */
@NullMarked
package acies.rules.simon.ancients.procedure;

import org.jspecify.annotations.NullMarked;
