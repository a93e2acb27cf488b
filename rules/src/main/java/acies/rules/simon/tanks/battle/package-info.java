/** The tank game on the table. */
@NullMarked
package acies.rules.simon.tanks.battle;

import org.jspecify.annotations.NullMarked;
