/** Every roll of the dice, as a pure function of a situation. */
@NullMarked
package acies.rules.hoplite.procedure;

import org.jspecify.annotations.NullMarked;
