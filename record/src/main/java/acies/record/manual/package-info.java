/** Rule data laid out for a reader. */
@NullMarked
package acies.record.manual;

import org.jspecify.annotations.NullMarked;
