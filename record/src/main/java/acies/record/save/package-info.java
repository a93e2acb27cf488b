/** A journal as versioned JSON. */
@NullMarked
package acies.record.save;

import org.jspecify.annotations.NullMarked;
