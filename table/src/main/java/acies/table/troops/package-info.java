/** Troops on the table: where they stand, whom they touch and what they can see. */
@NullMarked
package acies.table.troops;

import org.jspecify.annotations.NullMarked;
