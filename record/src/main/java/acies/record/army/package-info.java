/** Armies as users keep them: in YAML, as lists to roll from, and in spreadsheets. */
@NullMarked
package acies.record.army;

import org.jspecify.annotations.NullMarked;
