/** Small science-fiction armour. */
@NullMarked
package acies.rules.simon.tanks;

import org.jspecify.annotations.NullMarked;
