/** The light-troop game. */
@NullMarked
package acies.rules.simon.ancients;

import org.jspecify.annotations.NullMarked;
