/** The server's games, in SQLite. */
@NullMarked
package acies.record.store;

import org.jspecify.annotations.NullMarked;
