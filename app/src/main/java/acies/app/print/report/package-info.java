/** The report of a recorded battle. */
@NullMarked
package acies.app.print.report;

import org.jspecify.annotations.NullMarked;
