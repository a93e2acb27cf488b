/** Pages as HTML and as PDF. */
@NullMarked
package acies.app.print.paper;

import org.jspecify.annotations.NullMarked;
