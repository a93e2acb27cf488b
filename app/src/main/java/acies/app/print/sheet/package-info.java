/** The sheets that players take to a real table. */
@NullMarked
package acies.app.print.sheet;

import org.jspecify.annotations.NullMarked;
