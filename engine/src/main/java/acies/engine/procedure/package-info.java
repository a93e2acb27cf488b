/** Procedures: the pure part of a rule, and the tally that both sums and explains it. */
@NullMarked
package acies.engine.procedure;

import org.jspecify.annotations.NullMarked;
