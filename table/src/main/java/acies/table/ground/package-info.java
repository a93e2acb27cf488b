/** The table's surface: terrain, and what it does to a line across it. */
@NullMarked
package acies.table.ground;

import org.jspecify.annotations.NullMarked;
