/** Trees read from files, the rule data built on them, and the faults found in either. */
@NullMarked
package acies.engine.data;

import org.jspecify.annotations.NullMarked;
