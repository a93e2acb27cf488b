/** Checks any file that Acies reads, without being told what it is. */
@NullMarked
package acies.record.validate;

import org.jspecify.annotations.NullMarked;
