/** The rolls, as pure functions of a situation and the dice. */
@NullMarked
package acies.rules.hosts.procedure;

import org.jspecify.annotations.NullMarked;
