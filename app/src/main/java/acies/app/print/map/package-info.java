/** Armies and ground, drawn to read in black and white. */
@NullMarked
package acies.app.print.map;

import org.jspecify.annotations.NullMarked;
