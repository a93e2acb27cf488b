/** Games as they are recorded: played, watched, resumed and audited. */
@NullMarked
package acies.record.journal;

import org.jspecify.annotations.NullMarked;
