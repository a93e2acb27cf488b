/** The game on the table. */
@NullMarked
package acies.rules.hosts.battle;

import org.jspecify.annotations.NullMarked;
