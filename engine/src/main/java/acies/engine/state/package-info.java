/** A battle's state: named, typed slots over one array, and the agenda of what happens next. */
@NullMarked
package acies.engine.state;

import org.jspecify.annotations.NullMarked;
