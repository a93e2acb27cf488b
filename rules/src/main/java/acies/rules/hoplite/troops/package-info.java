/** Troop types, class codes, and units and generals as armies list them. */
@NullMarked
package acies.rules.hoplite.troops;

import org.jspecify.annotations.NullMarked;
