/** Troop types, and the units and leaders of an army. */
@NullMarked
package acies.rules.spqr.troops;

import org.jspecify.annotations.NullMarked;
