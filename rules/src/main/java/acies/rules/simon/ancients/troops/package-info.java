/** Troop types, units and commanders. */
@NullMarked
package acies.rules.simon.ancients.troops;

import org.jspecify.annotations.NullMarked;
