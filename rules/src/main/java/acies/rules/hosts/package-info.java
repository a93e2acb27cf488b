/** Companies, with special troop rules. */
@NullMarked
package acies.rules.hosts;

import org.jspecify.annotations.NullMarked;
