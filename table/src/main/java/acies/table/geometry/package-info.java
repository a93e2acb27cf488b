/** Rectangles on a plane. Lengths are whole micrometres from the table's centre, with y toward the north edge. */
@NullMarked
package acies.table.geometry;

import org.jspecify.annotations.NullMarked;
