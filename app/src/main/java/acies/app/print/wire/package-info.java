/** What the page sends to have something printed. */
@NullMarked
package acies.app.print.wire;

import org.jspecify.annotations.NullMarked;
