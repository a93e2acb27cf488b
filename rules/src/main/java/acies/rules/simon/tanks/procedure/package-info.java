/** The rolls of the tank game. */
@NullMarked
package acies.rules.simon.tanks.procedure;

import org.jspecify.annotations.NullMarked;
