/** Divisions of tanks. */
@NullMarked
package acies.rules.simon.tanks.troops;

import org.jspecify.annotations.NullMarked;
