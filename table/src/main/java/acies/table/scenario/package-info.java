/** Scenarios, and how their armies come to stand on the table. */
@NullMarked
package acies.table.scenario;

import org.jspecify.annotations.NullMarked;
