/** Battle reports and printed sheets. */
@NullMarked
package acies.app.print;

import org.jspecify.annotations.NullMarked;
