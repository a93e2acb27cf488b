/** The light-troop game on the table. */
@NullMarked
package acies.rules.simon.ancients.battle;

import org.jspecify.annotations.NullMarked;
