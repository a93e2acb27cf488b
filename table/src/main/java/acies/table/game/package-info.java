/** What a rule system gives the rest of the program. Systems are found through {@code ServiceLoader}. */
@NullMarked
package acies.table.game;

import org.jspecify.annotations.NullMarked;
