/** Points values, derived from simulated battles. */
@NullMarked
package acies.lab.points;

import org.jspecify.annotations.NullMarked;
