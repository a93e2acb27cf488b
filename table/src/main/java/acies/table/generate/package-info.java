/** Dice for armies and for ground. Both yield what a user could have written in a file. */
@NullMarked
package acies.table.generate;

import org.jspecify.annotations.NullMarked;
