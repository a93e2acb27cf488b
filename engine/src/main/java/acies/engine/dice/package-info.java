/** Dice: seeded, typed in, or anything else that can show a face. */
@NullMarked
package acies.engine.dice;

import org.jspecify.annotations.NullMarked;
