/** Moving troops: swept paths, their price, snapping to contact, and the solver that turns a wish into an order. */
@NullMarked
package acies.table.move;

import org.jspecify.annotations.NullMarked;
